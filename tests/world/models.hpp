#pragma once

#include <functional>

#include "world/frame/frame.hpp"

namespace orrery {

/// A surface of 2 * cells^2 triangles over the unit square, which faces the side from which u then v turn left.
std::shared_ptr<const Model> gridModel(int cells, const std::function<glm::dvec3(double u, double v)>& place);
/// A wall with no thickness, from -1 to 1 on X and Y.
std::shared_ptr<const Model> wallModel(int cells = 1);
/// Closed, of radius 1.
std::shared_ptr<const Model> ballModel(int cells);
/// About the Z axis, of radius 1 overall.
std::shared_ptr<const Model> torusModel(int cells, double tube);

/// How a point lies to a model as it is drawn, found by trying every triangle.
struct Proximity {
  double distance = 0;
  /// The solid angle of the triangles in whole spheres: 1 inside a closed model, and 0 outside.
  double winding = 0;
};
Proximity proximity(const Model& model, const Transform& transform, const glm::dvec3& point);

}  // namespace orrery
