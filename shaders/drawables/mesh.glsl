// What the vertex shaders of models and asteroids read, and what they hand to mesh.frag.
#include "camera/projection.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUv;
layout(location = 3) in vec4 inTangent;
layout(location = 4) in vec3 inColor;

out vec3 position;
centroid out vec3 normal;  // Taken at the pixel's center, it could lie far outside a tiny multisampled triangle.
out vec2 uv;
out vec4 tangent;
out vec3 tint;
out vec4 inShadowMap;
flat out float asteroidEclipses;
flat out int id;
