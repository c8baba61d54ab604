#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

#include "assets/color.hpp"

namespace orrery {

struct Vertex {
  glm::vec3 position{0};
  glm::vec3 normal{0, 1, 0};
  /// (0, 0) is the top left of an image, so v is one minus the OBJ file's.
  glm::vec2 uv{0};
  /// Toward the image's right. `cross(normal, tangent.xyz) * tangent.w` points toward its top.
  glm::vec4 tangent{1, 0, 0, 1};
  Color color{1};
};

/// One level of detail: counter-clockwise triangles over a mesh's vertices.
struct MeshLevel {
  std::vector<std::uint32_t> indices;
  /// How far this level may stray from the full mesh, in the mesh's units.
  float error = 0;
};

struct Mesh {
  std::vector<Vertex> vertices;
  /// The full mesh first, then ever coarser ones.
  std::vector<MeshLevel> levels;
};

}  // namespace orrery
