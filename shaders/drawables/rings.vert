#version 330 core
// A flat band that holds the rings. Its first half lies behind the planet, and its second in front.
#include "camera/projection.glsl"
#include "lib/math.glsl"

layout(location = 0) in int vertex;

uniform vec4 sphere;
uniform vec2 ringEdges;
uniform vec3 ringNormal;
uniform int segments;
uniform int objectId;

out vec3 offset;
flat out int pickId;

void main() {
  vec2 corner = stripCorner(vertex, segments);
  mat3 plane = frameAround(ringNormal);
  vec3 away = sphere.xyz * plane;
  float angle = corner.x + atan(away.y, away.x + 1e-20) - 0.5 * kPi;
  float radius = mix(ringEdges.x, ringEdges.y / cos(kPi / float(segments)), corner.y);
  offset = plane * vec3(cos(angle), sin(angle), 0) * radius;
  pickId = objectId;
  projectVertex(sphere.xyz + sphere.w * offset);
}
