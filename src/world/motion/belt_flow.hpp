#pragma once

#include "scene/scene.hpp"
#include "world/geometry.hpp"

namespace orrery {

/// A point's place in a belt, given its offset from the belt's center.
struct BeltPlace {
  BeltPlace(const Belt& belt, const glm::dvec3& offset);

  glm::dvec3 axis;
  double height;
  double radius;
  /// How far outside the belt it lies; negative inside.
  double outside;
};

/// Where an offset from a belt's center goes if it moves with the asteroids, by Kepler's third law.
glm::dvec3 flowed(const Belt& belt, const glm::dvec3& offset, double seconds);

}  // namespace orrery
