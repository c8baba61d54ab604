#include "lib/math.glsl"

// Half floats end at 65504, and an infinity would spread through every filter.
const float kBrightest = 30000.0;

float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }  // Rec. 709

// Gamma correction, by the sRGB curve of IEC 61966-2-1. A rational fit stands for its power, at a third of the cost and within a twentieth of
// an eight-bit level.
vec3 srgbFromLinear(vec3 color) {
  vec3 s = sqrt(color);
  vec3 curve = (-0.0428266 + s * (1.4410976 + s * (3.7639272 - 0.2505145 * s))) / (1.0 + 3.9121012 * s);
  return mix(curve, 12.92 * color, lessThan(color, vec3(0.0031308)));
}
