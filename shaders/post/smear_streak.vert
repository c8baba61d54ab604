#version 330 core
// The smear, step 4: each tile draws its motion over the tiles that it came across. The depth test keeps the fastest.
#include "lib/math.glsl"

layout(location = 0) in int vertex;

uniform sampler2D tiles;

flat out vec4 motion;

void main() {
  ivec2 count = textureSize(tiles, 0);
  ivec2 tile = ivec2(gl_InstanceID % count.x, gl_InstanceID / count.x);
  motion = texelFetch(tiles, tile, 0);
  float speed = length(motion.xy);
  vec2 along = speed > 0.0 ? motion.xy / speed : vec2(1, 0);
  vec2 corner = quadCorner(vertex);
  vec2 at = vec2(tile) + 0.5 + 1.2 * (corner.x * along + corner.y * vec2(-along.y, along.x));
  if (corner.x < 0.0) at -= motion.xy / float(TILE);
  gl_Position = vec4(2.0 * at / vec2(count) - 1.0, 1.0 / (1.0 + speed), 1);
}
