// Every light that reaches the thing being drawn, each with the spheres that may eclipse it. See lighting.hpp.
#include "lighting/eclipse.glsl"

#if UNROLLED_LIGHTS == 0

uniform samplerBuffer lightData;
uniform int firstLight;
uniform int lightCount;

vec4 lightRow(int light, int row) { return texelFetch(lightData, firstLight + 4 * light + row); }

Light lightAt(int i) {
  vec4 color = lightRow(i, 1);
  return Light(lightRow(i, 0), color.rgb, color.w, lightRow(i, 2), lightRow(i, 3).x);
}

// The share of light i that no sphere hides.
float eclipses(int i, vec3 position) {
  Light light = lightAt(i);
  ivec2 spheres = ivec2(lightRow(i, 3).yz);
  float shown = 1.0;
  for (int j = spheres.x; j < spheres.y; ++j) shown *= eclipse(light, texelFetch(lightData, j), position);
  return shown;
}

float keyEclipses(vec3 position) { return eclipses(0, position); }

#endif
