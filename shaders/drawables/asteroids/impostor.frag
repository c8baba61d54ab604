#version 330 core
#include "lib/math.glsl"
#include "drawables/outputs.glsl"

flat in vec4 color;
flat in vec3 spot;
flat in vec2 shading;
flat in int id;

void main() {
  vec2 offset = gl_FragCoord.xy - spot.xy;
  outId = LIT == 1 ? 0 : id;
#if LIT
  // A small impostor is a square, whose share of each pixel is exact. A larger one is a disc of the same area.
  vec2 overlap = clamp(0.5 * (spot.z + 1.0) - abs(offset), 0.0, 1.0);
  float disc = saturate(spot.z * inversesqrt(kPi) + 0.48 - length(offset));
  float coverage = mix(overlap.x * overlap.y, disc, saturate(spot.z - 1.5));
  // Brighter toward the light and darker away from it, which leaves the mean as it is.
  outColor = coverage * vec4(color.rgb * (1.0 + clamp(dot(offset, shading), -1.0, 1.0)), color.a);
#else
  if (max(abs(offset.x), abs(offset.y)) > 0.5 * spot.z) discard;
  outColor = color;
#endif
}
