#version 330 core
// The cone of a spot light.
#include "camera/projection.glsl"
#include "lib/math.glsl"

layout(location = 0) in int vertex;

uniform vec3 apex;
uniform vec3 axis;
uniform vec2 cone;  // Radius and length.
uniform int segments;

out vec3 position;
out vec3 outward;
out float along;

void main() {
  vec2 corner = stripCorner(vertex, segments);
  along = corner.y;
  outward = along * (frameAround(axis) * vec3(cos(corner.x), sin(corner.x), 0));
  position = apex + cone.x * outward + cone.y * along * axis;
  projectVertex(position);
}
