#version 330 core
#include "post/history.glsl"

uniform sampler2D image;

in vec2 uv;
out vec4 outColor;

void main() { outColor = withHistory(texture(image, uv).rgb, uv); }
