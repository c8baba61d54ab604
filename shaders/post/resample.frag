#version 330 core
// One bilinear fetch: the mean of four texels when halving, and a smooth enlargement when growing.
#include "post/history.glsl"

uniform sampler2D image;
uniform float texelsPerPixel;

in vec2 uv;
out vec4 outColor;

void main() { outColor = withHistory(texture(image, gl_FragCoord.xy * texelsPerPixel / vec2(textureSize(image, 0))).rgb, uv); }
