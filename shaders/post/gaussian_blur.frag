#version 330 core
// One axis of a Gaussian blur: each pixel becomes a weighted mean of itself and REACH neighbors on each side.
// A Gaussian is separable, so a pass across and then one down give the round blur, in 2n fetches instead of n * n.
#include "post/history.glsl"

uniform sampler2D image;
uniform float texel;               // The step to the next pixel.
uniform float weights[REACH + 1];  // From the middle outward. With both sides they sum to 1.

in vec2 uv;
out vec4 outColor;

void main() {
  vec3 sum = weights[0] * texture(image, uv).rgb;
  for (int i = 1; i <= REACH; ++i) {
    vec2 offset = VERTICAL == 1 ? vec2(0, float(i) * texel) : vec2(float(i) * texel, 0);
    sum += weights[i] * (texture(image, uv - offset).rgb + texture(image, uv + offset).rgb);
  }
  outColor = withHistory(sum, uv);  // Just `sum`, unless motion blur is on too.
}
