#version 330 core
// Marks the pixels whose samples differ, which are the only ones that multisampling changes.
#include "lib/color.glsl"
#include "passes/samples.glsl"

uniform SampledImage scene;
uniform vec2 pictureSize;

in vec2 uv;
out vec4 outColor;

void main() {
  ivec2 pixel = ivec2(uv * pictureSize);
  vec4 first = texelFetch(scene, pixel, 0);
  bool differ = false;
  for (int i = 1; i < SAMPLES; ++i) {
    differ = differ || any(greaterThan(abs(texelFetch(scene, pixel, i) - first), vec4(0.004)));
  }
  outColor = vec4(differ ? vec3(1, 0.45, 0.1) : 0.4 * srgbFromLinear(vec3(min(luminance(first.rgb), 1.0))), 1);
}
