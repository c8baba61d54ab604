#pragma once

#include <vector>

#include "scene/scene.hpp"
#include "world/geometry.hpp"

namespace orrery {

/// A route's closed spline, measured so that it can be flown at a steady speed. The route must outlive it.
class RoutePath {
 public:
  explicit RoutePath(const Route& route);

  /// The offset from the parent.
  glm::dvec3 position(double time) const;
  /// Facing along the path, and banked into its turns.
  glm::dquat orientation(double time) const;

 private:
  /// The spline passes through point i where its parameter is i.
  glm::dvec3 pointAt(double parameter) const;

  const Route* route_;
  /// The length of the path up to each of many evenly spaced parameters.
  std::vector<double> lengths_;
  /// At right angles to the plane that the path mostly lies in, so that even a vertical loop has an up.
  glm::dvec3 up_{0};
};

}  // namespace orrery
