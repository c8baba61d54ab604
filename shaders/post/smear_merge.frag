#version 330 core
// The smear, step 7: lays it over the full picture, but not over what stands still in front of it.
#include "post/smear.glsl"

uniform sampler2D image;
uniform sampler2D smeared;
uniform sampler2D motions;
uniform sampler2D streaks;
uniform vec2 streakScale;

in vec2 uv;
out vec4 outColor;

void main() {
  vec2 at = 0.5 * gl_FragCoord.xy / vec2(textureSize(smeared, 0));
  vec3 own = texture(motions, at).xyz;
  vec4 over = texture(smeared, at);
  if (isInFront(own, texture(streaks, at * streakScale).xyz)) over *= blurOf(own);
  outColor = vec4(texture(image, uv).rgb * (1.0 - over.a) + over.rgb, 1);
}
