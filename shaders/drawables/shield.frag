#version 330 core
// A bubble that glows toward its rim, with ripples that run over it as it fades.
#include "lib/math.glsl"

uniform vec4 sphere;
uniform float strength;

in vec3 worldPosition;
out vec4 outColor;

void main() {
  vec3 ray = normalize(worldPosition);
  float rim = saturate(length(ray * dot(ray, sphere.xyz) - sphere.xyz) / sphere.w);
  float glow = 0.03 + pow(rim, 8.0) * (1.0 - smoothstep(0.95, 1.0, rim));
  float ripple = 0.8 + 0.2 * sin(30.0 * rim * rim + 18.0 * strength);
  outColor = vec4(vec3(0.3, 0.9, 2.2) * (glow * ripple * strength * strength), 0);
}
