#include "render/resources/gpu_mesh.hpp"

namespace orrery {

GpuMesh::GpuMesh(const Mesh& mesh) {
  geometry_.setVertices<Vertex>(mesh.vertices, {{0, 3, offsetof(Vertex, position)},
                                                {1, 3, offsetof(Vertex, normal)},
                                                {2, 2, offsetof(Vertex, uv)},
                                                {3, 4, offsetof(Vertex, tangent)},
                                                {4, 3, offsetof(Vertex, color)}});
  std::vector<std::uint32_t> indices;
  for (const MeshLevel& level : mesh.levels) {
    levels_.push_back({.run = {.first = indices.size(), .count = level.indices.size()}, .error = level.error});
    indices.insert(indices.end(), level.indices.begin(), level.indices.end());
  }
  geometry_.setIndices(indices);
}

void GpuMesh::draw(const gl::Program& program, float tolerance, std::size_t instances) const {
  auto level = levels_.begin();
  while (level + 1 != levels_.end() && level[1].error < tolerance) ++level;
  geometry_.draw(program, gl::Primitive::Triangles, level->run, instances);
}

}  // namespace orrery
