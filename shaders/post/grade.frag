#version 330 core
// From linear light to sRGB: the effects that need only their own pixel, in one pass.
#include "lib/color.glsl"
#include "post/dither.glsl"

uniform sampler2D image;
uniform sampler2D glare;
uniform vec2 glareScale;
uniform float exposure;
uniform float grayscale;  // 1, or 0 for color.
uniform float vignette;

in vec2 uv;
out vec4 outColor;

// A rational curve of the form that Narkowicz (2016) fitted to ACES, with a gentler toe, so that night sides and
// the nebula keep their detail. Like film, each channel leaks into the others, so the brightest colors go white.
vec3 filmic(vec3 color) {
  vec3 x = mix(color, vec3(luminance(color)), 0.03);
  return x * (2.3 * x + 0.16) / (x * (2.2 * x + 0.65) + 0.28);
}

void main() {
  vec3 color = texture(image, uv).rgb;
#if GLARE
  color += texture(glare, uv * glareScale).rgb;
#endif
#if TONEMAP
  color = filmic(exposure * color);
#endif
  color = clamp(color, 0.0, 1.0);
  color = mix(color, vec3(luminance(color)), grayscale);
  color *= 1.0 - vignette * smoothstep(0.15, 0.7, length(uv - 0.5));
  outColor = dithered(srgbFromLinear(color));  // Gamma correction.
}
