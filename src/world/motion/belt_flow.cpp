#include "world/motion/belt_flow.hpp"

#include <algorithm>

namespace orrery {

BeltPlace::BeltPlace(const Belt& belt, const glm::dvec3& offset)
    : axis{glm::angleAxis(glm::radians(belt.tilt), kRight) * kUp},
      height{glm::dot(offset, axis)},
      radius{glm::length(offset - axis * height)},
      outside{std::max(std::abs(radius - belt.distance) - belt.width / 2, std::abs(height) - belt.thickness / 2)} {}

glm::dvec3 flowed(const Belt& belt, const glm::dvec3& offset, double seconds) {
  const BeltPlace place{belt, offset};
  const double radius = std::max({place.radius, belt.distance - belt.width / 2, belt.distance / 100});
  const double period = belt.period * std::pow(radius / belt.distance, 1.5);
  return glm::angleAxis(angleAt(seconds, period), place.axis) * offset;
}

}  // namespace orrery
