#version 330 core
// Stretches a disc over the part of a sphere that the eye can see, so every vertex of its rim lies on the horizon.
#include "camera/projection.glsl"
#include "lib/math.glsl"

layout(location = 0) in vec3 disc;  // A direction around the middle, and 0 at the middle to 1 at the rim.

uniform vec4 sphere;
uniform int objectId;

out vec3 worldPosition;
flat out int pickId;

void main() {
  float distance = length(sphere.xyz);
  float horizon = sphere.w / distance;
  float angle = disc.z * atan(sqrt(1.0 - horizon * horizon), horizon);
  worldPosition = sphere.xyz + sphere.w * (frameAround(-sphere.xyz / distance) * vec3(disc.xy * sin(angle), cos(angle)));
  pickId = objectId;
  projectVertex(worldPosition);
}
