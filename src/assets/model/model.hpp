#pragma once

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

/// An OBJ file in its own coordinates.
struct Model {
  Path path;
  std::vector<Surface> surfaces;
  /// Of the full meshes. A coarse level may reach past them by up to its error.
  Bounds bounds;
  /// The MTL files that were read.
  std::vector<Path> libraries;

  std::size_t triangles() const;
  double area() const;
};

/// Reads an OBJ file and its material libraries, with normals, tangents and levels of detail. Throws Error.
Model loadModel(const Path& path, Warnings& warnings);

}  // namespace orrery
