#version 330 core
#include "camera/projection.glsl"

layout(location = 0) in vec4 point;  // w is the line's opacity.

out float opacity;

void main() {
  opacity = point.w;
  projectVertex(point.xyz);
}
