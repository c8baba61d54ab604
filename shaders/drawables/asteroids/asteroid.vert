#version 330 core
// Instancing: one draw places many copies of a mesh, each by its own attributes.
#include "drawables/mesh.glsl"
#include "lighting/lights.glsl"

layout(location = 5) in vec4 asteroidSphere;    // Center and radius.
layout(location = 6) in vec4 asteroidRotation;  // A unit quaternion.
layout(location = 7) in vec3 asteroidTint;
layout(location = 8) in int asteroidId;

vec3 turn(vec3 v) {
  return v + 2.0 * cross(asteroidRotation.xyz, cross(asteroidRotation.xyz, v) + asteroidRotation.w * v);
}

void main() {
  modelPosition = (inPosition - modelBounds.xyz) / modelBounds.w;
  worldPosition = asteroidSphere.xyz + turn(modelPosition) * asteroidSphere.w;
  worldNormal = turn(inNormal);
  worldTangent = vec4(turn(inTangent.xyz), inTangent.w);
  texCoord = inUv;
  vertexTint = inColor * asteroidTint;
  inShadowMap = vec4(1);
  asteroidEclipses = keyEclipses(asteroidSphere.xyz);  // An asteroid is small beside a penumbra.
  pickId = asteroidId;
  projectVertex(worldPosition);
}
