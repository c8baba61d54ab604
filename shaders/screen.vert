#version 330 core
// One triangle that covers the viewport.

layout(location = 0) in int vertex;

uniform mat3 rayFromUv = mat3(1);

out vec2 uv;
out vec3 ray;  // For the passes that look at the skybox: the direction in the world that this pixel shows.

void main() {
  uv = vec2((vertex << 1) & 2, vertex & 2);
  ray = rayFromUv * vec3(uv, 1);
  gl_Position = vec4(2.0 * uv - 1.0, 0, 1);
}
