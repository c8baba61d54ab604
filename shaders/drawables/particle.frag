#version 330 core
#include "lib/math.glsl"

flat in vec4 glow;
noperspective in vec2 local;
out vec4 outColor;

void main() {
  vec2 offset = vec2(max(abs(local.x) - glow.w, 0.0), local.y);
  float inside = saturate(1.0 - dot(offset, offset));
  outColor = vec4(glow.rgb * inside * inside * inside, 0);
}
