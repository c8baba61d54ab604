#version 330 core
// A shape and its id with no shading: for picking, shadow maps, the outline and the wireframe.
#include "drawables/outputs.glsl"

uniform vec4 flatColor;

flat in int pickId;

void main() {
  outColor = flatColor;
  outId = pickId;
}
