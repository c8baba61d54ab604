#version 330 core
// The smear, step 1: halves the picture, and puts log2 of the distance in alpha. The nearest of the four pixels
// decides that, so the edge of a sharp ship stays with the ship.
#include "camera/depth.glsl"
#include "passes/samples.glsl"

uniform sampler2D image;
uniform SampledImage depths;

out vec4 outColor;

void main() {
  ivec2 size = textureSize(image, 0);
  float depth = 1.0;
  for (int i = 0; i < 4; ++i) {
    depth = min(depth, texelFetch(depths, min(2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1), size - 1), 0).r);
  }
  // Half floats are too coarse for a distance, so the target has full ones.
  outColor = vec4(texture(image, 2.0 * gl_FragCoord.xy / vec2(size)).rgb, log2(distanceFromDepth(depth)));
}
