#version 330 core
#include "drawables/asteroids/impostor.glsl"
#include "drawables/outputs.glsl"

flat in vec4 impostorColor;
flat in vec3 impostorSpot;
flat in vec2 impostorShading;
flat in int pickId;

void main() {
  vec2 offset = gl_FragCoord.xy - impostorSpot.xy;
  outId = LIT == 1 ? 0 : pickId;
#if LIT
  float coverage = impostorCoverage(offset, impostorSpot.z);
  // Brighter toward the light and darker away from it, which leaves the mean as it is.
  outColor = coverage * vec4(impostorColor.rgb * (1.0 + clamp(dot(offset, impostorShading), -1.0, 1.0)), impostorColor.a);
#else
  if (max(abs(offset.x), abs(offset.y)) > 0.5 * impostorSpot.z) discard;
  outColor = impostorColor;
#endif
}
