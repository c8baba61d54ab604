#version 330 core
// An impostor: an asteroid too small for a mesh, drawn as a point with the same area and the same mean brightness.
#include "camera/projection.glsl"
#include "lib/color.glsl"
#include "lighting/lights.glsl"

layout(location = 0) in vec4 impostor;  // Center, and area in pixels.
layout(location = 1) in vec3 albedo;
layout(location = 2) in int asteroidId;

uniform mat3 worldFromView;
uniform vec4 flatColor;
uniform vec3 impostorEmissive;

flat out vec4 impostorColor;
flat out vec3 impostorSpot;  // Center and side, in pixels.
flat out vec2 impostorShading;
flat out int pickId;
flat out vec4 impostorPlace;  // These two are for a belt with a shader of its own.
flat out vec3 impostorAlbedo;

// The mean of n . l over the disc of a matte sphere (Lambert, 1760), given the cosine of the phase angle.
float lambertPhase(float cosine) {
  float angle = acos(clamp(cosine, -1.0, 1.0));
  return 2.0 / (3.0 * kPi) * (sin(angle) + (kPi - angle) * cosine);
}

void main() {
  vec3 toEye = -normalize(impostor.xyz);
  vec3 keyTransmittance = vec3(keyEclipses(impostor.xyz));
  vec3 light = ambientLight;
  for (int i = 0; i < lightCount; ++i) {
    IncidentLight incident = incidentLight(i, impostor.xyz, keyTransmittance);
    light += incident.radiance * lambertPhase(dot(incident.direction, toEye));
  }
  vec3 toKey = incidentLight(0, impostor.xyz, keyTransmittance).direction;

  // Below one pixel the impostor fades instead of shrinking, so it cannot fall between pixels and twinkle.
  float side = sqrt(max(impostor.w, 1.0));
  impostorColor = LIT == 1 ? vec4(min(impostorEmissive + albedo * light, 0.5 * kBrightest), 1) * min(impostor.w, 1.0) : flatColor;
  impostorShading = (toKey * worldFromView).xy * (2.4 * saturate(side - 1.0) / side);
  impostorPlace = impostor;
  impostorAlbedo = albedo;
  pickId = asteroidId;

  // The point covers whole pixels, so multisampling takes nothing from its edges.
  projectVertex(impostor.xyz);
  impostorSpot = vec3((0.5 + 0.5 * gl_Position.xy / gl_Position.w) * pictureSize, side);
  gl_PointSize = ceil(side) + 1.0;
  vec2 center = floor(impostorSpot.xy - 0.5 * side) + 0.5 * gl_PointSize;
  gl_Position.xy = (2.0 * center / pictureSize - 1.0) * gl_Position.w;
  impostorSpot.xy += pictureOrigin;
}
