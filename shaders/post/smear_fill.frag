#version 330 core
// The smear, step 6: joins the separate moments of step 5, by a short blur over the gap between two.

uniform sampler2D smeared;
uniform sampler2D streaks;
uniform vec2 streakScale;

in vec2 uv;
out vec4 outColor;

void main() {
  vec2 gap = texture(streaks, uv * streakScale).xy / (float(TAPS) * vec2(textureSize(smeared, 0)));
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; ++i) sum += texture(smeared, uv + (float(i) - 1.5) / 4.0 * gap);
  outColor = sum / 4.0;
}
