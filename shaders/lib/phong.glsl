#include "lib/color.glsl"
#include "lib/lights.glsl"

uniform vec3 ambient;
uniform int blinn;

struct Surface {
  vec3 position;  // Relative to the eye.
  vec3 normal;
  vec3 bareNormal;  // Before the normal map.
  vec3 color;
  vec3 specular;
  float shininess;
  vec3 emissive;
};

// Phong (1975) measures from the mirrored ray, and Blinn (1977) from the half vector.
float highlight(vec3 n, vec3 l, vec3 v, float shininess) {
  float nl = dot(n, l), nv = dot(n, v), lv = dot(l, v);
  float cosine = blinn == 1 ? (nl + nv) / sqrt(2.000001 + 2.0 * lv) : 2.0 * nl * nv - lv;
  return nl > 0.0 ? pow(max(cosine, 1e-8), shininess) : 0.0;
}

vec3 phong(Surface surface, Light lights[LIGHTS]) {
#if DIFFUSE || SPECULAR
  vec3 toEye = -normalize(surface.position);
  vec3 diffuse = ambient;
  vec3 specular = vec3(0);
  for (int i = 0; i < LIGHTS; ++i) {
    Light light = lights[i];
    // A bump cannot catch light that is well below the horizon.
    if (NORMAL_MAP == 1) light.radiance *= saturate(1.0 + 10.0 * dot(surface.bareNormal, light.toward));
    diffuse += light.radiance * max(dot(surface.normal, light.toward), 0.0);
    if (SPECULAR == 1) specular += light.radiance * highlight(surface.normal, light.toward, toEye, surface.shininess);
  }
  surface.emissive += surface.color * diffuse + surface.specular * specular;
#endif
  return min(surface.emissive, kBrightest);
}
