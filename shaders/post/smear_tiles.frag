#version 330 core
// The smear, step 3: the fastest motion in each tile of TILE by TILE pixels (McGuire and others, 2012).

uniform sampler2D motions;

out vec4 outColor;

void main() {
  vec3 fastest = vec3(0);
  for (int i = 0; i < TILE * TILE; ++i) {
    vec2 pixel = floor(gl_FragCoord.xy) * float(TILE) + vec2(i % max(TILE, 1), i / max(TILE, 1)) + 0.5;
    vec3 motion = texture(motions, pixel / vec2(textureSize(motions, 0))).xyz;
    if (dot(motion.xy, motion.xy) > dot(fastest.xy, fastest.xy)) fastest = motion;
  }
  outColor = vec4(fastest, 1);
}
