#version 330 core
// A shadow map keeps only depth, which OpenGL writes by itself. Light passes through the holes of a cut-out.

uniform sampler2D colorMap;

in vec2 texCoord;

void main() {
#if CUTOUT
  if (texture(colorMap, texCoord).a < 0.5) discard;
#endif
}
