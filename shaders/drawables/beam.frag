#version 330 core
// Dust in a beam: brightest where the view crosses most of the cone, and fading along it.
#include "lib/color.glsl"

uniform vec3 axis;
uniform vec2 cone;
uniform vec3 beamColor;

in vec3 position;
in vec3 outward;
in float along;
out vec4 outColor;

void main() {
  vec3 normal = normalize(cone.y * normalize(outward + 1e-9) - cone.x * axis);
  float crossing = square(dot(normal, normalize(position)));
  float t = saturate(along);
  outColor = vec4(min(beamColor, kBrightest) * crossing * square(1.0 - t) / (1.0 + 12.0 * t), 0);
}
