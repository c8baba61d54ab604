uniform float dither;  // 1, or 0 for none.

// The last step before eight bits. Noise of just under one level turns bands into grain and leaves black black.
// The pattern is Jimenez's interleaved gradient noise (2014).
vec4 dithered(vec3 srgb) {
  float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  return vec4(srgb + dither * (noise - 0.5) * (0.98 / 255.0), 1);
}
