// Every light that reaches the thing being drawn, each with its eclipsing spheres and shadow maps. See lighting.hpp.
#include "lighting/eclipse.glsl"
#include "lighting/shadow_map.glsl"

#if UNROLLED_LIGHTS == 0

uniform samplerBuffer lightData;
uniform int firstLight;
uniform int lightCount;

vec4 dataRow(int row) { return texelFetch(lightData, row); }
vec4 lightRow(int light, int row) { return dataRow(firstLight + 4 * light + row); }

Light lightAt(int i) {
  vec4 color = lightRow(i, 1);
  return Light(lightRow(i, 0), color.rgb, color.w, lightRow(i, 2), lightRow(i, 3).x);
}

// The share of light i that no sphere hides.
float eclipses(int i, vec3 position) {
  Light light = lightAt(i);
  ivec2 rows = ivec2(lightRow(i, 3).yz);
  float shown = 1.0;
  for (int row = rows.x; row < rows.y; ++row) shown *= eclipse(light, dataRow(row), position);
  return shown;
}

// The share of light i that no model or asteroid hides, by the first of its maps that holds the point.
float mappedShadows(int i, vec3 position, vec3 normal) {
  vec3 toLight = normalize(offsetTo(lightAt(i), position));
  ivec2 rows = ivec2(lightRow(i, 3).zw);
  ShadowMap map;
  vec4 clip = vec4(2, 2, 2, 1);
  for (int row = rows.x; row < rows.y && !isInShadowMap(clip); row += 6) {
    vec4 tile = dataRow(row + 4);
    mat4 clipFromWorld = mat4(dataRow(row), dataRow(row + 1), dataRow(row + 2), dataRow(row + 3));
    map = ShadowMap(clipFromWorld, tile.xyz, tile.w, dataRow(row + 5).x);
    clip = shadowCoordinates(map, position, normal, toLight);
  }
  if (!isInShadowMap(clip)) return 1.0;
  return shadowMapLight(clip, map.tile, map.umbra);
}

float keyEclipses(vec3 position) { return eclipses(0, position); }

// Only an unrolled program has a use for what its vertices worked out.
float keyShadows(vec3 position, vec3 normal, vec4 fromVertices) { return mappedShadows(0, position, normal); }

#endif
