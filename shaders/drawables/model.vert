#version 330 core
#include "drawables/mesh.glsl"

uniform mat4 worldFromModel;  // The model matrix.
uniform mat4 shadowFromWorld = mat4(1);  // These two are set only for a lit view.
uniform float shadowLift = 0.0;
uniform int objectId;

void main() {
  worldPosition = (worldFromModel * vec4(inPosition, 1)).xyz;
  worldNormal = normalize(mat3(worldFromModel) * inNormal);
  worldTangent = vec4(normalize(mat3(worldFromModel) * inTangent.xyz), inTangent.w);
  modelPosition = (inPosition - modelBounds.xyz) / modelBounds.w;
  texCoord = inUv;
  vertexTint = inColor;
  // Lifted off the side that faces the light, so that the surface does not shadow itself.
  float side = (mat3(shadowFromWorld) * worldNormal).z < 0.0 ? 1.0 : -1.0;
  inShadowMap = shadowFromWorld * vec4(worldPosition + side * shadowLift * worldNormal, 1);
  asteroidEclipses = 1.0;
  pickId = objectId;
  projectVertex(worldPosition);
}
