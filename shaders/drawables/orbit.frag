#version 330 core
in float opacity;
out vec4 outColor;

void main() { outColor = vec4(0.25, 0.55, 0.8, 1) * clamp(opacity, 0.0, 1.0); }
