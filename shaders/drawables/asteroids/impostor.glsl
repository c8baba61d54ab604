// How much of a pixel an impostor covers, given the pixel's offset from its center and its side in pixels.
#include "lib/math.glsl"

// A small one is a square, whose share of each pixel is exact. A larger one is a disc of the same area.
float impostorCoverage(vec2 offset, float side) {
  vec2 overlap = clamp(0.5 * (side + 1.0) - abs(offset), 0.0, 1.0);
  float disc = saturate(side * inversesqrt(kPi) + 0.48 - length(offset));
  return mix(overlap.x * overlap.y, disc, saturate(side - 1.5));
}
