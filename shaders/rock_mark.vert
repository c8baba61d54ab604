#version 330 core
// A rock too small for a mesh, as a point with the same area and the same mean brightness.
#include "lib/lights.glsl"

#ifndef LIT
#define LIT 1
#endif

layout(location = 0) in vec4 mark;  // Center, and area in pixels.
layout(location = 1) in vec3 albedo;
layout(location = 2) in int rockId;

uniform mat4 clipFromWorld;
uniform mat3 worldFromView;
uniform vec2 pictureSize;
uniform vec2 pictureOrigin;
uniform vec4 flatColor;
uniform vec3 ambient;
uniform vec3 emissive;

flat out vec4 color;
flat out vec3 spot;  // Center and side, in pixels.
flat out vec2 shading;
flat out int id;

// The mean of n·l over the disc of a matte sphere (Lambert, 1760), given the cosine of the phase angle.
float lambertPhase(float cosine) {
  float angle = acos(clamp(cosine, -1.0, 1.0));
  return 2.0 / (3.0 * kPi) * (sin(angle) + (kPi - angle) * cosine);
}

void main() {
  vec3 toEye = -normalize(mark.xyz);
  Light lights[LIGHTS] = lightsAt(mark.xyz, eclipsesAt(mark.xyz));
  vec3 light = ambient;
  for (int i = 0; i < LIGHTS; ++i) light += lights[i].radiance * lambertPhase(dot(lights[i].toward, toEye));

  // Below one pixel the mark fades instead of shrinking, so it cannot fall between pixels and twinkle.
  float side = sqrt(max(mark.w, 1.0));
  color = LIT == 1 ? vec4(emissive + albedo * light, 1) * min(mark.w, 1.0) : flatColor;
  shading = (lights[0].toward * worldFromView).xy * (2.4 * saturate(side - 1.0) / side);
  id = rockId;

  // The point covers whole pixels, so multisampling takes nothing from its edges.
  gl_Position = clipFromWorld * vec4(mark.xyz, 1);
  spot = vec3((0.5 + 0.5 * gl_Position.xy / gl_Position.w) * pictureSize, side);
  gl_PointSize = ceil(side) + 1.0;
  vec2 center = floor(spot.xy - 0.5 * side) + 0.5 * gl_PointSize;
  gl_Position.xy = (2.0 * center / pictureSize - 1.0) * gl_Position.w;
  spot.xy += pictureOrigin;
}
