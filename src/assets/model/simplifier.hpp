#pragma once

#include <cstdint>
#include <vector>

#include "assets/model/mesh.hpp"

namespace orrery {

/// Takes triangles out of a mesh with meshoptimizer, across the seams in its normals and textures where it must.
class Simplifier {
 public:
  using Indices = std::vector<std::uint32_t>;

  /// Keeps a reference to the vertices.
  explicit Simplifier(const std::vector<Vertex>& vertices);

  /// About `triangles` triangles; more if it is stuck. The error is meshoptimizer's, for this step alone: a mean
  /// distance to the planes that were merged.
  MeshLevel coarser(const Indices& indices, std::size_t triangles) const;

  /// The same triangles with one vertex for each distinct position, and so without seams.
  Indices welded(Indices indices) const;

 private:
  MeshLevel unwelded(MeshLevel level) const;

  const std::vector<Vertex>& vertices_;
  /// Twins are vertices at one point. `nextTwin_` links them in a ring.
  Indices firstTwin_;
  Indices nextTwin_;
  float negligibleError_ = 0;
};

}  // namespace orrery
