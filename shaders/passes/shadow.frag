#version 330 core
// A shadow map keeps only depth, which OpenGL writes by itself.

void main() {}
