#version 330 core
// The smear, step 5: the mean of what this pixel showed at TAPS moments since the last frame. What was here a moment
// ago has since moved on, so it is found ahead along its motion. Alpha is the share of moments that differ from now.
#include "post/smear.glsl"

uniform sampler2D halved;
uniform sampler2D motions;
uniform sampler2D streaks;
uniform vec2 streakScale;

in vec2 uv;
out vec4 outColor;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(halved, 0));
  vec3 own = texture(motions, uv).xyz;
  vec3 fastest = texture(streaks, uv * streakScale).xyz;
  bool crossed = !movesAlike(own, fastest);

  vec4 sum = vec4(0);
  for (int i = 0; i < TAPS; ++i) {
    vec2 ago = (float(i) + 0.5) / float(TAPS) * texel;
    // Either something fast was passing in front,
    vec2 passer = uv + ago * fastest.xy;
    vec3 there = texture(motions, passer).xyz;
    bool passing = crossed && movesAlike(there, fastest) && !isInFront(own, there);
    // or this pixel showed more of its own surface, unless something else now hides that.
    vec2 ahead = uv + ago * own.xy;
    there = texture(motions, ahead).xyz;
    if (isInFront(there, own) && !movesAlike(there, own)) ahead = uv;
    sum += (passing ? 1.0 : blurOf(own)) * vec4(texture(halved, passing ? passer : ahead).rgb, 1);
  }
  outColor = sum / float(TAPS);
}
