#version 330 core
// The surface of a model or an asteroid.
#include "drawables/outputs.glsl"
#include "lighting/material.glsl"
#include "lighting/ring_shadow.glsl"

in vec3 worldPosition;
in vec3 modelPosition;
centroid in vec3 worldNormal;
in vec2 texCoord;
in vec4 worldTangent;
in vec3 vertexTint;
in vec4 inShadowMap;
flat in float asteroidEclipses;
flat in int pickId;

vec4 readMap(sampler2D map, vec2 at) {
  return ANISOTROPY_BY_HAND == 1 ? textureAnisotropic(map, at, dFdx(at), dFdy(at)) : texture(map, at);
}

void main() {
  vec3 n = normalize(worldNormal + 1e-20);
#if TWO_SIDED
  if (dot(n, cross(dFdx(worldPosition), dFdy(worldPosition))) < 0.0) n = -n;
#endif
  Surface surface = readMaterial(worldPosition, mat3(worldTangent.xyz, cross(n, worldTangent.xyz) * worldTangent.w, n), texCoord);
  surface.localPosition = modelPosition;
  surface.color *= max(vertexTint, 0.0);
#if CUTOUT
  if (surface.opacity < 0.05) discard;
#endif
  surface.keyTransmittance *= ASTEROID == 1 ? asteroidEclipses : keyEclipses(worldPosition);
#if SHADOW_MAP
  surface.keyTransmittance *= keyShadows(worldPosition, n, inShadowMap);
#endif
#if RING_SHADOW
  surface.keyTransmittance *= ringShadow(worldPosition, incidentLight(0, worldPosition, vec3(1)).direction);
#endif

  outColor = SHOW_NORMALS == 1 ? vec4(surface.normal, 1) : shadeMaterial(surface);
  outId = SHOW_NORMALS == 1 ? pickId : 0;  // The lit scene has no id attachment.
}
