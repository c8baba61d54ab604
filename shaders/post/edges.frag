#version 330 core
// The size of the Sobel gradient of each channel, so that edges keep the color of what they bound.
#include "post/dither.glsl"

uniform sampler2D image;
uniform float strength;

in vec2 uv;
out vec4 outColor;

void main() {
  // Each fetch is the mean of a 2x2 block. Differences of those give (1 2 1) across (-1 0 1), over 4.
  vec2 corner = 0.5 / vec2(textureSize(image, 0));
  vec3 rising = texture(image, uv + corner).rgb - texture(image, uv - corner).rgb;
  corner.x = -corner.x;
  vec3 falling = texture(image, uv + corner).rgb - texture(image, uv - corner).rgb;
  vec3 x = rising - falling, y = rising + falling;
  outColor = dithered(min(strength * sqrt(x * x + y * y), 1.0));
}
