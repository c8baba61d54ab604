// Anisotropic filtering. On a slanted surface a pixel covers a long, thin patch of a map. One mipmap that is coarse
// enough for its length would blur it across, so several finer samples are taken along it.

// `across` and `up` are how uv changes to the next pixel.
vec4 textureAnisotropic(sampler2D map, vec2 uv, vec2 across, vec2 up) {
#if ANISOTROPY_BY_HAND
  // For a driver whose samplers cannot.
  const float kTaps = 4.0;
  vec2 size = vec2(textureSize(map, 0));
  vec2 lengths = vec2(length(across * size), length(up * size));
  vec2 along = lengths.x > lengths.y ? across : up;
  float longer = max(lengths.x, lengths.y);
  float width = max(max(min(lengths.x, lengths.y), longer / kTaps), 1.0);
  along *= max(1.0 - width / (longer + 1e-9), 0.0);
  vec4 sum = vec4(0);
  for (float i = 0.0; i < kTaps; ++i) sum += textureLod(map, uv + (i / (kTaps - 1.0) - 0.5) * along, log2(width));
  return sum / kTaps;
#else
  return textureGrad(map, uv, across, up);
#endif
}
