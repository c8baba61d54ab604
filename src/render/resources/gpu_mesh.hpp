#pragma once

#include <vector>

#include "assets/model/model.hpp"
#include "gl/geometry.hpp"

namespace orrery {

/// A mesh in buffers, with the inputs of shaders/drawables/mesh.glsl and all its levels of detail.
class GpuMesh {
 public:
  explicit GpuMesh(const Mesh& mesh);

  /// The coarsest level that strays no more than `tolerance`, in the mesh's units.
  void draw(const gl::Program& program, float tolerance, std::size_t instances = 1) const;

  gl::Geometry& geometry() { return geometry_; }

 private:
  struct Level {
    gl::Run run;
    float error = 0;
  };

  gl::Geometry geometry_;
  std::vector<Level> levels_;
};

struct GpuModel {
  explicit GpuModel(const Model& model) {
    for (const Surface& surface : model.surfaces) meshes.emplace_back(surface.mesh);
  }

  /// For each surface.
  std::vector<GpuMesh> meshes;
};

}  // namespace orrery
