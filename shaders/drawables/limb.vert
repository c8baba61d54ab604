#version 330 core
// The band of sky around a sphere, between two angles from its center. Each instance is one row of the band.
#include "camera/projection.glsl"
#include "lib/math.glsl"

layout(location = 0) in int vertex;

uniform vec4 sphere;
uniform vec2 angles;
uniform int segments;
uniform int rows;

out vec3 position;

void main() {
  vec2 corner = stripCorner(vertex, segments);
  float angle = mix(angles.x, angles.y, (float(gl_InstanceID) + corner.y) / float(rows));
  vec3 direction = vec3(vec2(cos(corner.x), sin(corner.x)) * sin(angle), cos(angle));
  position = length(sphere.xyz) * (frameAround(normalize(sphere.xyz)) * direction);
  projectVertex(position);
}
