#version 330 core
// Color fringing: a cheap lens bends red and blue by different amounts, most of all toward the corners.
//
//   [[effect]]
//   name = "fringe"
//   shader = "../shaders/examples/fringe.frag"
//   key = "-"
//   uniforms = { amount = 0.012 }

uniform sampler2D image;  // The picture so far, in linear light.
uniform float amount = 0.012;

in vec2 uv;  // From (0, 0) at the bottom left to (1, 1).
out vec4 outColor;

void main() {
  vec2 shift = amount * (uv - 0.5);
  outColor = vec4(texture(image, uv - shift).r, texture(image, uv).g, texture(image, uv + shift).b, 1.0);
}
