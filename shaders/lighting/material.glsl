// A material and its maps. The file that includes this says how to read a map, in `readMap`.
// Each macro is 1 if the material has that feature; without it the compiler drops the arithmetic.
#include "lib/color.glsl"
#include "lighting/anisotropy.glsl"
#include "lighting/ggx.glsl"
#include "lighting/phong.glsl"
#include "passes/skybox.glsl"

uniform vec4 materialColor;
uniform vec3 materialSpecular;
uniform float materialShininess;
uniform vec3 materialEmissive;
uniform float materialRoughness = 1.0;
uniform float materialMetallic = 0.0;
uniform float materialReflectivity;
uniform float normalStrength;
uniform sampler2D colorMap;
uniform sampler2D normalMap;
uniform sampler2D specularMap;
uniform sampler2D emissiveMap;
uniform sampler2D nightMap;
uniform sampler2D roughnessMap;
uniform sampler2D metallicMap;

vec4 readMap(sampler2D map, vec2 uv);
#if OWN_SHADER
vec4 shade(Surface surface);  // From the file that the scene names.
#endif

// Lamps are lit at dusk. `daylight` is the cosine of the angle between the normal and the key light.
float nightShare(float daylight) { return 1.0 - smoothstep(-0.08, 0.12, daylight); }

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
  surface.roughness = materialRoughness;
  surface.metallic = materialMetallic;
  surface.emissive = EMISSIVE == 1 ? materialEmissive : vec3(0);
  surface.keyTransmittance = vec3(1);
#if COLOR_MAP
  vec4 texel = readMap(colorMap, uv);
  surface.color *= texel.rgb;
  if (CUTOUT == 1) surface.opacity *= texel.a;
#endif
#if NORMAL_MAP
  vec2 bump = readMap(normalMap, uv).xy * 2.0 - 1.0;  // The third channel is not stored.
  surface.normal = normalize(worldFromTangent * vec3(bump * normalStrength, sqrt(max(1.0 - dot(bump, bump), 1e-4))));
#endif
#if SPECULAR_MAP
  vec3 gloss = readMap(specularMap, uv).rgb;
  surface.specular *= gloss;
  if (GLOSS_FROM_SPECULAR == 1) surface.roughness = mix(1.0, surface.roughness, largest(gloss));
#endif
#if EMISSIVE_MAP
  surface.emissive *= readMap(emissiveMap, uv).rgb;
#endif
#if NIGHT_MAP
  vec3 toKey = incidentLight(0, position, vec3(1)).direction;
  surface.emissive += readMap(nightMap, uv).rgb * nightShare(dot(surface.geometricNormal, toKey));
#endif
#if ROUGHNESS_MAP
  surface.roughness *= readMap(roughnessMap, uv).g;
#endif
#if METALLIC_MAP
  surface.metallic *= readMap(metallicMap, uv).b;
#endif
  return surface;
}

// Environment mapping. Any surface mirrors more at a grazing angle (Schlick, 1994).
vec3 mirroredSky(Surface surface) {
  vec3 ray = normalize(surface.position);
  float grazing = saturate(1.0 + dot(ray, surface.normal));
  grazing *= square(square(grazing));
  return mix(materialReflectivity, sqrt(materialReflectivity), grazing) * skyColor(reflect(ray, surface.normal));
}

// The surface's color, premultiplied, and its opacity.
vec4 shadeMaterial(Surface surface) {
#if OWN_SHADER
  vec4 own = shade(surface);
  // One NaN would spread through every blur, so it is shown as black.
  own = clamp(mix(own, vec4(0, 0, 0, 1), isnan(own)), 0.0, kBrightest);
  return vec4(own.rgb, 1) * min(own.a, 1.0);
#else
  // Glass lets the scene through but keeps its highlights at full strength.
  surface.color *= surface.opacity;
  surface.emissive *= surface.opacity;
  vec3 color = GGX == 1 ? ggx(surface) : phong(surface);
  if (MIRROR == 1 && GGX == 0) color += mirroredSky(surface);
  return vec4(min(color, kBrightest), surface.opacity);
#endif
}
