#version 330 core

flat in vec4 motion;
out vec4 outColor;

void main() { outColor = motion; }
