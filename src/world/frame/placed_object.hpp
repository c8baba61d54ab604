#pragma once

#include <glm/glm.hpp>

namespace orrery {

/// A body, ship or part at one moment, relative to the camera's eye.
struct PlacedObject {
  glm::vec3 position{0};
  glm::mat3 rotation{1};
  /// The product of the scales of a part and the parts above it; 1 for a body or ship.
  float scale = 1;
  /// The radius of a sphere about `position` that holds the object and all its parts, but not its rings.
  float reach = 0;
  /// A ship's engine power: 0 at rest, 1 at full thrust, 2 at boost.
  float throttle = 0;
  /// The brightness of a ship's shield after a collision, from 0 to 1.
  float shield = 0;
};

}  // namespace orrery
