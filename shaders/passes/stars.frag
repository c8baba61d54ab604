#version 330 core
flat in vec3 peak;
flat in vec3 spot;
out vec4 outColor;

void main() {
  vec2 offset = (gl_FragCoord.xy - spot.xy) / spot.z;
  outColor = vec4(peak * max(exp(-0.5 * dot(offset, offset)) - 0.003, 0.0), 0);
}
