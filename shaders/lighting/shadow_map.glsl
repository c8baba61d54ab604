// Shadow mapping (Williams, 1978): a point is lit if it is no farther from the light than what the light saw there.
#include "lib/math.glsl"

uniform sampler2DShadow shadowMap;
uniform vec2 shadowTexel;

// Percentage-closer filtering, or PCF (Reeves and others, 1987): the mean of several comparisons around the point
// softens the edge. Each texture() is itself a blend of four.
float shadowMapLight(vec4 inShadowMap) {
  vec3 at = inShadowMap.xyz * (1.0 / inShadowMap.w);
#if SOFT_SHADOWS
  const int kTaps = 16;
  const float kRadius = 4.6;
  float lit = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    vec2 offset = kRadius * sqrt((float(i) + 0.5) / float(kTaps)) * spiralDirection(i);
    lit += texture(shadowMap, at + vec3(offset * shadowTexel, 0));
  }
  return lit / float(kTaps);
#else
  vec3 offset = vec3(0.5 * shadowTexel, 0);
  return 0.5 * (texture(shadowMap, at - offset) + texture(shadowMap, at + offset));
#endif
}
