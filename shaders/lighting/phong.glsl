// The Phong reflection model (Phong, 1975), worked out for each pixel.
#include "lighting/surface.glsl"

uniform bool blinn;

vec3 phong(Surface surface) {
  vec3 n = surface.normal;
  vec3 v = normalize(-surface.position);  // Toward the eye, which is at the origin.

  vec3 ambient = ambientFrom(n);
  vec3 diffuse = vec3(0);
  vec3 specular = vec3(0);
  for (int i = 0; i < lightCount; ++i) {
    IncidentLight light = lightOn(surface, i);
    vec3 l = light.direction;

    // A slanted surface spreads the same light over more area (Lambert's law).
    diffuse += light.radiance * max(dot(n, l), 0.0);

    // Phong's highlight is where the mirrored light ray r meets the eye. Blinn's (1977) is where the normal meets the
    // half vector h. The small numbers keep normalize() and pow() away from zero, where they are undefined.
    vec3 r = reflect(-l, n);
    vec3 h = normalize(l + v + 1e-9);
    float alignment = max(blinn ? dot(n, h) : dot(r, v), 1e-8);
    specular += light.radiance * (dot(n, l) > 0.0 ? pow(alignment, surface.shininess) : 0.0);
  }
  return surface.emissive + surface.color * (ambient + diffuse) + surface.specular * specular;
}
