#version 330 core
// A mesh as a light sees it.

layout(location = 0) in vec3 inPosition;

uniform mat4 clipFromModel;

void main() { gl_Position = clipFromModel * vec4(inPosition, 1); }
