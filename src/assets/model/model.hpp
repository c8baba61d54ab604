#pragma once

#include <memory>
#include <string>
#include <vector>

#include "assets/error.hpp"
#include "assets/model/material.hpp"
#include "assets/model/mesh.hpp"

namespace orrery {

/// The faces of a model that share one material.
struct Surface {
  Mesh mesh;
  Material material;
};

struct Bounds {
  glm::vec3 low{0};
  glm::vec3 high{0};
  /// Of the smallest sphere about center() that holds every vertex.
  float radius = 0;

  glm::vec3 center() const { return (low + high) / 2.0F; }
};

/// A model file in its own coordinates.
struct Model {
  Path path;
  std::vector<Surface> surfaces;
  /// Of the full meshes. A coarse level may reach past them by up to its error.
  Bounds bounds;
  /// The other files that were read, apart from images: an OBJ's MTL files, or a glTF's buffers.
  std::vector<Path> libraries;
  /// Keeps readable the images that were inside the file: see assets/image/embedded.hpp.
  std::vector<std::shared_ptr<const std::string>> embeddedImages;

  std::size_t triangles() const;
  double area() const;
};

/// Reads OBJ, glTF, GLB, FBX, DAE, 3DS, STL or PLY, with normals, tangents and levels of detail. Throws Error.
Model loadModel(const Path& path, Warnings& warnings);

}  // namespace orrery
