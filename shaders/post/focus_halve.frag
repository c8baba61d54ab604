#version 330 core
// Depth of field, step 2: halves the picture and leaves out what is sharp, which would otherwise spread as a halo.
#include "post/defocus.glsl"

uniform sampler2D image;

out vec4 outColor;

void main() {
  vec4 sum = vec4(0);
  float total = 0.0;
  for (int i = 0; i < 4; ++i) {
    ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1), textureSize(image, 0) - 1);
    vec4 color = texelFetch(image, pixel, 0);
    float weight = blurriness(color.a) + 1e-6;
    sum += weight * color;
    total += weight;
  }
  outColor = sum / total;
}
