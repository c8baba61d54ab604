#pragma once

#include <map>
#include <vector>

#include "assets/model/model.hpp"
#include "gl/geometry.hpp"

namespace orrery {

/// A mesh in buffers, with the inputs of shaders/lib/mesh.glsl and all its levels of detail.
class GpuMesh {
 public:
  explicit GpuMesh(const Mesh& mesh);

  /// The coarsest level that strays no more than `tolerance`, in the mesh's units.
  void draw(float tolerance, std::size_t instances = 1) const;

  gl::Geometry& geometry() { return geometry_; }

 private:
  struct Level {
    gl::Run run;
    float error = 0;
  };

  gl::Geometry geometry_;
  std::vector<Level> levels_;
};

/// Uploads each mesh once, however many things use it.
class MeshLibrary {
 public:
  GpuMesh& operator[](const Mesh& mesh) { return meshes_.try_emplace(&mesh, mesh).first->second; }

 private:
  std::map<const Mesh*, GpuMesh> meshes_;
};

}  // namespace orrery
