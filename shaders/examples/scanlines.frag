#version 330 core
// An old screen: bulging glass, dark gaps between its lines, and a bright band that rolls down it.
//
//   [[effect]]
//   name = "scanlines"
//   shader = "../shaders/examples/scanlines.frag"
//   key = "="
//   uniforms = { spacing = 4, bulge = 0.1 }

uniform sampler2D image;
uniform vec2 resolution;  // Orrery sets these two, if they are declared.
uniform float time;
uniform float spacing = 4.0;  // In pixels.
uniform float bulge = 0.1;

in vec2 uv;
out vec4 outColor;

void main() {
  vec2 centered = 2.0 * uv - 1.0;
  vec2 curved = centered * (1.0 + bulge * (dot(centered, centered) - 1.0));
  float onScreen = 1.0 - smoothstep(0.99, 1.0, max(abs(curved.x), abs(curved.y)));

  float line = 0.5 + 0.5 * cos(6.2832 * uv.y * resolution.y / max(spacing, 2.0));
  float band = 0.2 * pow(1.0 - fract(uv.y + 0.15 * time), 8.0);
  outColor = vec4(texture(image, 0.5 + 0.5 * curved).rgb * (0.45 + line + band) * onScreen, 1.0);
}
