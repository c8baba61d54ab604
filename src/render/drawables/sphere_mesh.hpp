#pragma once

#include <vector>

#include "gl/geometry.hpp"
#include "render/render_view.hpp"

namespace orrery {

/// Discs for sphere.vert, whose vertices crowd toward the rim: only the silhouette needs many.
class SphereMesh {
 public:
  SphereMesh();

  /// With the program in use, and with a silhouette that is round to about a tenth of a pixel.
  void draw(const ViewSpec& view, const gl::Program& program, const BoundingSphere& sphere) const;

 private:
  gl::Geometry geometry_;
  /// Each has twice the rim vertices of the one before.
  std::vector<gl::Run> levels_;
};

}  // namespace orrery
