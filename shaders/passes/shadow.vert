#version 330 core
// A mesh as a light sees it.

layout(location = 0) in vec3 inPosition;
layout(location = 2) in vec2 inUv;

uniform mat4 clipFromModel;

out vec2 texCoord;

void main() {
  texCoord = inUv;
  gl_Position = clipFromModel * vec4(inPosition, 1);
}
