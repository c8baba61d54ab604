#version 330 core
// The surface of a model or an asteroid.
#include "drawables/outputs.glsl"
#include "lighting/material.glsl"
#include "lighting/shadow_map.glsl"

in vec3 position;
centroid in vec3 normal;
in vec2 uv;
in vec4 tangent;
in vec3 tint;
in vec4 inShadowMap;
flat in float asteroidEclipses;
flat in int id;

vec4 readMap(sampler2D map, vec2 at) {
  return ANISOTROPY_BY_HAND == 1 ? textureAnisotropic(map, at, dFdx(at), dFdy(at)) : texture(map, at);
}

void main() {
  vec3 n = normalize(normal + 1e-20);
#if TWO_SIDED
  if (dot(n, cross(dFdx(position), dFdy(position))) < 0.0) n = -n;
#endif
  Surface surface = readMaterial(position, mat3(tangent.xyz, cross(n, tangent.xyz) * tangent.w, n), uv);
  surface.color *= max(tint, 0.0);
#if CUTOUT
  if (surface.opacity < 0.05) discard;
#endif
#if ASTEROID
  surface.keyTransmittance *= asteroidEclipses;
#else
  surface.keyTransmittance *= keyEclipses(position) * shadowMapLight(inShadowMap);
#endif

  outColor = SHOW_NORMALS == 1 ? vec4(surface.normal, 1) : shadeMaterial(surface);
  outId = SHOW_NORMALS == 1 ? id : 0;  // The lit scene has no id attachment.
}
