#version 330 core
// Shows the normals, depths or ids of the scene, or its wireframe.
#include "camera/depth.glsl"
#include "lib/color.glsl"

// As in the enum View.
const int kNormals = 1, kDepth = 2, kIds = 3;

uniform int view;
uniform sampler2D normals;
uniform isampler2D ids;
uniform sampler2D depths;
uniform vec2 depthRange;

in vec2 uv;
out vec4 outColor;

// Steps of three irrational numbers keep neighboring ids far apart in color.
vec3 colorOf(int id) { return 0.2 + 0.8 * vec3(uint(id) * uvec3(3518319155u, 2882110345u, 2360945575u)) / 4294967296.0; }

void main() {
  int id = texture(ids, uv).r;
  float distance = distanceFromDepth(texture(depths, uv).r);
  float nearness = 1.0 - 0.9 * saturate(log(distance / depthRange.x) / log(depthRange.y / depthRange.x));
  vec3 color = vec3(0.45, 0.85, 1) * mix(0.45, 1.0, nearness);
  if (view == kNormals) color = 0.5 + 0.5 * texture(normals, uv).xyz;
  if (view == kDepth) color = vec3(nearness);
  if (view == kIds) color = colorOf(id);
  outColor = vec4(id == 0 ? vec3(0) : color, 1);
}
