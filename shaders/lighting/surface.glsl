// A point of a surface, ready to be lit. Colors are in linear light.
#include "lighting/lights.glsl"

uniform vec4 shineDirection;  // Toward the nearest planet; w is the sine of its angular radius.
uniform vec3 shineIrradiance;

struct Surface {
  vec3 position;  // Relative to the eye, along the world's axes.
  vec3 localPosition;  // Along the object's own axes, in its radii.
  vec3 normal;
  vec3 geometricNormal;  // Before the normal map.
  vec2 uv;
  vec3 color;
  float opacity;
  vec3 specular;
  float shininess;
  float roughness;
  float metallic;
  vec3 emissive;
  vec3 keyTransmittance;  // The share of light 0 that no shadow takes.
};

// The light that has no one source: the scene's ambient, and planet-shine, which wraps the farther the wider it is.
vec3 ambientFrom(vec3 direction) {
  float facing = (dot(direction, shineDirection.xyz) + shineDirection.w) / (1.0 + shineDirection.w);
  return PLANET_SHINE == 1 ? ambientLight + shineIrradiance * max(facing, 0.0) : ambientLight;
}

// Light i as it falls on the surface, after attenuation and shadows.
IncidentLight lightOn(Surface surface, int i) {
  IncidentLight light = incidentLight(i, surface.position, surface.keyTransmittance);
#if OTHER_SHADOWS
  if (i > 0 && light.radiance != vec3(0)) light.radiance *= mappedShadows(i, surface.position, surface.geometricNormal);
#endif
#if NORMAL_MAP
  // A bump cannot catch light that is well below the horizon.
  light.radiance *= saturate(1.0 + 10.0 * dot(surface.geometricNormal, light.direction));
#endif
  return light;
}
