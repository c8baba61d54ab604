#version 330 core
#include "lib/color.glsl"

uniform vec4 sphere;
uniform mat3 worldFromBody;
uniform vec3 coronaColor;
uniform float coronaExtent;
uniform float boilAngle;

in vec3 position;
out vec4 outColor;

// Within a thousandth of a sine, by two parabolas.
vec3 roughSin(vec3 angle) {
  vec3 turn = 0.5 - fract(angle * (0.5 / kPi));
  vec3 wave = turn * (8.0 - 16.0 * abs(turn));
  return wave * (0.776 + 0.224 * abs(wave));
}

// Waves of the direction alone, so they stretch outward as streamers.
float streamers(vec3 direction) {
  float sum = 0.0;
  vec3 p = 3.0 * direction;
  for (int octave = 0; octave < 4; ++octave) {
    vec3 wave = roughSin(p + (octave % 2 == 0 ? boilAngle : -boilAngle));
    sum += dot(wave, vec3(1)) * pow(0.7, float(octave));
    p = 2.3 * p.yzx + 1.2 * wave;
  }
  return 0.2 * sum;
}

void main() {
  vec3 ray = normalize(position);
  vec3 closest = (ray * max(dot(ray, sphere.xyz), 0.0) - sphere.xyz) / sphere.w;
  float radius = max(length(closest), 1.0);
  float height = radius - 1.0;
  float streak = streamers(normalize(closest) * worldFromBody);
  float rim = exp(-height * (26.0 - 14.0 * streak));
  float glow = 0.3 * exp(0.6 * streak * saturate(4.0 * height)) / square(square(radius));
  float fade = square(saturate(1.0 - height / (coronaExtent - 1.0)));
  outColor = vec4(min(coronaColor, kBrightest) * (vec3(1, 0.6, 0.4) * rim + glow) * fade, 0);
}
