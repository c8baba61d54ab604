#version 330 core
// Asteroids as a light sees them.
#include "drawables/asteroids/instance.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 2) in vec2 inUv;

uniform mat4 clipFromWorld;
uniform vec4 modelBounds;

out vec2 texCoord;

void main() {
  texCoord = inUv;
  vec3 position = asteroidSphere.xyz + turn(inPosition - modelBounds.xyz) * (asteroidSphere.w / modelBounds.w);
  gl_Position = clipFromWorld * vec4(position, 1);
}
