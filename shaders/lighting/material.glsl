// A material and its maps. The file that includes this says how to read a map, in `readMap`.
// Each macro is 1 if the material has that feature; without it the compiler drops the arithmetic.
#include "lib/color.glsl"
#include "lighting/anisotropy.glsl"
#include "lighting/phong.glsl"
#include "passes/skybox.glsl"

uniform vec4 materialColor;
uniform vec3 materialSpecular;
uniform float materialShininess;
uniform vec3 materialEmissive;
uniform float reflectivity;
uniform float bumpiness;
uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D specularMap;
uniform sampler2D emissiveMap;

vec4 readMap(sampler2D map, vec2 uv);

// The columns of `worldFromTangent` (the TBN matrix) point toward the map's right, its top, and out of the surface.
Surface readMaterial(vec3 position, mat3 worldFromTangent, vec2 uv) {
  Surface surface;
  surface.position = position;
  surface.normal = surface.geometricNormal = worldFromTangent[2];
  surface.uv = uv;
  surface.color = DIFFUSE == 1 ? materialColor.rgb : vec3(0);
  surface.opacity = TRANSPARENT == 1 ? materialColor.a : 1.0;
  surface.specular = SPECULAR == 1 ? materialSpecular : vec3(0);
  surface.shininess = materialShininess;
  surface.emissive = EMISSIVE == 1 ? materialEmissive : vec3(0);
  surface.keyTransmittance = vec3(1);
#if COLOR_MAP
  vec4 texel = readMap(colorMap, uv);
  surface.color *= texel.rgb;
  if (CUTOUT == 1) surface.opacity *= texel.a;
#endif
#if NORMAL_MAP
  vec2 bump = readMap(normalMap, uv).xy * 2.0 - 1.0;  // The third channel is not stored.
  surface.normal = normalize(worldFromTangent * vec3(bump * bumpiness, sqrt(max(1.0 - dot(bump, bump), 1e-4))));
#endif
#if SPECULAR_MAP
  surface.specular *= readMap(specularMap, uv).rgb;
#endif
#if EMISSIVE_MAP
  surface.emissive *= readMap(emissiveMap, uv).rgb;
#endif
  return surface;
}

// Environment mapping. Any surface mirrors more at a grazing angle (Schlick, 1994).
vec3 mirroredSky(Surface surface) {
  vec3 ray = normalize(surface.position);
  float grazing = saturate(1.0 + dot(ray, surface.normal));
  grazing *= square(square(grazing));
  return mix(reflectivity, sqrt(reflectivity), grazing) * skyColor(reflect(ray, surface.normal));
}

// The surface's color, premultiplied, and its opacity.
vec4 shadeMaterial(Surface surface) {
  // Glass lets the scene through but keeps its highlights at full strength.
  surface.color *= surface.opacity;
  surface.emissive *= surface.opacity;
  vec3 color = phong(surface);
  if (MIRROR == 1) color += mirroredSky(surface);
  return vec4(min(color, kBrightest), surface.opacity);
}
