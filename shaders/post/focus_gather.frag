#version 330 core
// Depth of field, step 3: gathers every neighbor whose own disc of blur reaches this pixel.
#include "post/defocus.glsl"
#include "lib/math.glsl"

uniform sampler2D image;  // Unfiltered.
uniform float widest;

in vec2 uv;
layout(location = 0) out vec4 outColor;  // Premultiplied by its weight.
layout(location = 1) out vec4 outSpill;  // How much of the pixel a blurred foreground covers.

const int kTaps = 28;

float distanceOf(int tap) { return widest * sqrt(float(tap) / float(kTaps)); }

void main() {
  vec2 texel = 1.0 / vec2(textureSize(image, 0));
  float own = abs(texture(image, uv).a);
  vec4 taps[kTaps];  // An array as long as the loop lets the compiler unroll it, and so work out the spiral once.
  for (int i = 0; i < kTaps; ++i) taps[i] = texture(image, uv + 0.5 * distanceOf(i) * spiralDirection(i) * texel);

  vec4 sum = vec4(0);
  float spill = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    vec4 tap = taps[i];
    // What lies behind cannot spread over something sharper; what lies in front can.
    float reach = tap.a < 0.0 ? -tap.a : min(tap.a, own);
    float weight = blurriness(reach) * saturate(1.0 + 0.5 * (reach - distanceOf(i))) / (1.0 + reach * reach);
    sum += weight * vec4(tap.rgb, 1);
    spill += tap.a < 0.0 ? weight : 0.0;
  }
  float scale = widest * widest / float(kTaps);
  outColor = scale * sum;
  outSpill = vec4(scale * spill);
}
