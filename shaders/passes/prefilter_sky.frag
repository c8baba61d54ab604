#version 330 core
// The sky as a surface of one roughness mirrors it: a mean over the GGX lobe around each direction, with the eye taken
// to be along the normal (Karis, 2013). At a roughness of 1 that is the light on a matte surface.
#include "lib/math.glsl"

uniform samplerCube sky;
uniform float roughness;
uniform float leastLevel;  // The sky's mipmap whose texels are as large as this target's.

in vec3 ray;
out vec4 outColor;

void main() {
  mat3 worldFromLobe = frameAround(normalize(ray));
  float a2 = max(square(square(roughness)), 1e-6);
  float texelAngle = 4.0 * kPi / (6.0 * square(float(textureSize(sky, 0).x)));
  vec4 sum = vec4(0);
  for (int i = 0; i < TAPS; ++i) {
    // Importance sampling: half vectors are chosen as often as the distribution has them.
    float share = (float(i) + 0.5) / float(TAPS);
    float cosine2 = (1.0 - share) / (1.0 + (a2 - 1.0) * share);
    vec3 h = vec3(sqrt(1.0 - cosine2) * spiralDirection(i), sqrt(cosine2));
    vec3 l = reflect(vec3(0, 0, -1), h);
    // A rare direction stands for a wide patch of sky, so it reads a coarse mipmap (Krivanek and Colbert, 2008).
    float density = a2 / (4.0 * kPi * square(cosine2 * (a2 - 1.0) + 1.0));
    float level = max(0.5 * log2(1.0 / (float(TAPS) * density * texelAngle)), leastLevel);
    sum += max(l.z, 0.0) * vec4(textureLod(sky, worldFromLobe * l * vec3(1, 1, -1), level).rgb, 1);
  }
  outColor = sum / sum.a;
}
