#version 330 core
// One step down the bloom pyramid, in four bilinear fetches. Every texel counts equally, wherever it lies, so a
// moving point of light keeps a steady glow.
#include "lib/math.glsl"

uniform sampler2D image;
uniform float threshold;

out vec4 outColor;

// Keeps what is brighter than the threshold, with a soft knee.
vec3 excess(vec3 color) {
  float brightness = largest(color);
  return color * brightness * brightness / (brightness * brightness + 8.0 * square(square(threshold)) + 1e-9);
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(image, 0));
  vec3 sum = vec3(0);
  for (int i = 0; i < 4; ++i) {
#if FIRST
    sum += excess(texture(image, (4.0 * gl_FragCoord.xy + quadCorner(i)) * texel).rgb);  // A 4x4 box.
#else
    sum += texture(image, (2.0 * gl_FragCoord.xy + 0.75 * quadCorner(i)) * texel).rgb;  // (1 3 3 1) / 8 on each axis.
#endif
  }
  outColor = vec4(0.25 * sum, 1);
}
