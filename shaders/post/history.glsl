// Motion blur: mixes a pass's output with the previous frame's. A pass that comes just before it does this itself,
// which saves writing and reading a whole picture.

uniform sampler2D previous;
uniform float blend;

vec4 withHistory(vec3 color, vec2 uv) {
  return vec4(HISTORY == 1 ? mix(color, texture(previous, uv).rgb, blend) : color, 1);
}
