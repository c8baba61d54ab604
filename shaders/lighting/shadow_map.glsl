// Shadow mapping (Williams, 1978): a point is lit if it is no farther from the light than what the light saw there.
#include "lib/math.glsl"

uniform sampler2D shadowAtlas;

struct ShadowMap {
  mat4 clipFromWorld;  // The light's view and projection.
  vec3 tile;           // Its corner in the atlas, and its side, in texels.
  float texel;         // The width of one where w is 1.
  float umbra;         // How far behind a caster its shadow is whole, in the map's units of depth.
};

// Where a point lies in a map. It is first lifted off its surface by more than the filter reaches, or that surface
// would shadow itself in stripes (shadow acne).
vec4 shadowCoordinates(ShadowMap map, vec3 position, vec3 normal, vec3 toLight) {
  float lift = (SOFT_SHADOWS == 1 ? 5.5 : 2.5) * (dot(normal, toLight) < 0.0 ? -1.0 : 1.0);
  float texel = map.texel * (map.clipFromWorld * vec4(position, 1)).w;
  return map.clipFromWorld * vec4(position + texel * (lift * normal + toLight), 1);
}

bool isInShadowMap(vec4 clip) { return largest(abs(clip.xyz)) < clip.w; }

// Percentage-closer filtering, or PCF (Reeves and others, 1987): depths cannot be averaged, but comparisons can.
// This blends those of the four texels around `at`.
float shadowAround(vec2 at, float depth, float umbra) {
  ivec2 corner = ivec2(at - 0.5);
  vec4 behind = depth - vec4(texelFetch(shadowAtlas, corner, 0).r, texelFetch(shadowAtlas, corner + ivec2(1, 0), 0).r,
                             texelFetch(shadowAtlas, corner + ivec2(0, 1), 0).r, texelFetch(shadowAtlas, corner + 1, 0).r);
  // Beyond the umbra the light shows around the caster, which hides a share that falls with the square of distance.
  vec4 dark = step(1e-7, behind) * clamp((umbra * umbra / (behind * behind + 1e-20) - 0.1) / 0.9, 0.0, 1.0);
  vec2 share = fract(at - 0.5);
  return mix(mix(dark.x, dark.y, share.x), mix(dark.z, dark.w, share.x), share.y);
}

// The share of the light that reaches a point with these coordinates.
float shadowMapLight(vec4 clip, vec3 tile, float umbra) {
  vec3 at = 0.5 + 0.5 * clip.xyz * (1.0 / clip.w);
  vec2 texel = tile.xy + clamp(at.xy * tile.z, 6.0, tile.z - 6.0);
#if SOFT_SHADOWS
  const int kTaps = 16;
  float dark = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    vec2 offset = 4.8 * sqrt((float(i) + 0.5) / float(kTaps)) * spiralDirection(i);
    dark += shadowAround(texel + offset, at.z, umbra) / float(kTaps);
  }
#else
  float dark = shadowAround(texel, at.z, umbra);
#endif
  return isInShadowMap(clip) ? 1.0 - dark : 1.0;
}
