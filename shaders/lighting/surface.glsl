// A point of a surface, ready to be lit. Colors are in linear light.
#include "lighting/lights.glsl"

struct Surface {
  vec3 position;  // Relative to the eye, along the world's axes.
  vec3 normal;
  vec3 geometricNormal;  // Before the normal map.
  vec2 uv;
  vec3 color;
  float opacity;
  vec3 specular;
  float shininess;
  vec3 emissive;
  vec3 keyTransmittance;  // The share of light 0 that no shadow takes.
};

// Light i as it falls on the surface, after attenuation and shadows.
IncidentLight lightOn(Surface surface, int i) {
  IncidentLight light = incidentLight(i, surface.position, surface.keyTransmittance);
#if NORMAL_MAP
  // A bump cannot catch light that is well below the horizon.
  light.radiance *= saturate(1.0 + 10.0 * dot(surface.geometricNormal, light.direction));
#endif
  return light;
}
