// Instancing: one draw places many copies of a mesh, each by its own attributes.

layout(location = 5) in vec4 asteroidSphere;    // Center and radius.
layout(location = 6) in vec4 asteroidRotation;  // A unit quaternion.
layout(location = 7) in vec3 asteroidTint;
layout(location = 8) in int asteroidId;

vec3 turn(vec3 v) {
  return v + 2.0 * cross(asteroidRotation.xyz, cross(asteroidRotation.xyz, v) + asteroidRotation.w * v);
}
