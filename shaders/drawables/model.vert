#version 330 core
#include "drawables/mesh.glsl"

uniform mat4 worldFromModel;  // The model matrix.
uniform int objectId;

void main() {
  worldPosition = (worldFromModel * vec4(inPosition, 1)).xyz;
  worldNormal = normalize(mat3(worldFromModel) * inNormal);
  worldTangent = vec4(normalize(mat3(worldFromModel) * inTangent.xyz), inTangent.w);
  modelPosition = (inPosition - modelBounds.xyz) / modelBounds.w;
  texCoord = inUv;
  vertexTint = inColor;
  inShadowMap = keyShadowCoordinates(worldPosition, worldNormal);
  asteroidEclipses = 1.0;
  pickId = objectId;
  projectVertex(worldPosition);
}
