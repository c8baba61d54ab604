#version 330 core
// The MSAA resolve. Each pixel of the scene has SAMPLES colors, from as many points within it. A triangle colors only
// the points that it covers, so their mean is a smooth edge.
#include "lib/color.glsl"
#include "passes/samples.glsl"
#include "passes/skybox.glsl"

uniform SampledImage scene;

in vec3 ray;
out vec4 outColor;

void main() {
  // The sky has no edges, so it is looked up once, and shows through wherever a sample's alpha leaves room.
  vec3 behind = SKYBOX == 1 ? skyColor(ray) : vec3(0);

  vec4 sum = vec4(0);
  float totalWeight = 0.0;
  for (int i = 0; i < SAMPLES; ++i) {
    vec4 color = texelFetch(scene, ivec2(gl_FragCoord.xy), i);
    color.rgb += (1.0 - color.a) * behind;
#if KEEP_HIGHLIGHTS
    // One very bright sample would turn the whole pixel white and the edge jagged, so samples are averaged as a
    // tone map would show them (Karis, 2014).
    float weight = 1.0 / (1.0 + largest(color.rgb));
#else
    float weight = 1.0;
    color = min(color, 1.0);  // The screen will cut off at white, so a sample counts as no brighter.
#endif
    sum += weight * color;
    totalWeight += weight;
  }
  outColor = sum / totalWeight;
}
