#version 330 core
// The surface of a model or a rock.

#ifndef ROCK
#define ROCK 0
#define SHADOW_MAP 1
#define TWO_SIDED 1
#endif

#include "lib/material.glsl"
#include "lib/outputs.glsl"

uniform sampler2DShadow shadowMap;
uniform vec2 shadowTexel;

in vec3 position;
centroid in vec3 normal;
in vec2 uv;
in vec4 tangent;
in vec3 tint;
in vec4 inShadowMap;
flat in vec4 rockEclipses;
flat in int id;

vec4 readMap(sampler2D map, vec2 at) { return texture(map, at); }

// Two comparisons, each filtered over four texels.
float shadow() {
  vec3 at = inShadowMap.xyz * (1.0 / inShadowMap.w);
  vec3 aside = vec3(0.5 * shadowTexel, 0);
  return 0.5 * (texture(shadowMap, at - aside) + texture(shadowMap, at + aside));
}

void main() {
  vec3 n = normalize(normal + 1e-20);
#if TWO_SIDED
  if (dot(n, cross(dFdx(position), dFdy(position))) < 0.0) n = -n;
#endif
  float opacity;
  Surface surface = readMaterial(position, mat3(tangent.xyz, cross(n, tangent.xyz) * tangent.w, n), uv, opacity);
  surface.color *= max(tint, 0.0);
#if CUTOUT
  if (opacity < 0.05) discard;
#endif

  Light lights[LIGHTS] = lightsAt(position, ROCK == 1 ? rockEclipses : eclipsesAt(position));
#if SHADOW_MAP
  lights[0].radiance *= shadow();
#endif
  vec3 color = phong(surface, lights) + mirroredSky(surface);

  outColor = SHOW_NORMALS == 1 ? vec4(surface.normal, 1) : vec4(color, opacity);
  outId = SHOW_NORMALS == 1 ? id : 0;  // The lit scene has no id attachment.
}
