#include "world/geometry.hpp"

#include <algorithm>
#include <array>

namespace orrery {

glm::dvec3 unitOr(const glm::dvec3& vector, const glm::dvec3& fallback) {
  const double length = glm::length(vector);
  return length > 0 ? vector / length : fallback;
}

glm::dvec3 limited(const glm::dvec3& vector, double most) {
  const double length = glm::length(vector);
  return length > most ? vector * (most / length) : vector;
}

glm::dvec3 across(const glm::dvec3& axis, const glm::dvec3& hint) {
  const auto flattened = [&](const glm::dvec3& vector) { return vector - axis * glm::dot(vector, axis); };
  const glm::dvec3 nearest = flattened(unitOr(hint, axis));
  if (glm::length(nearest) > 1e-6) return glm::normalize(nearest);
  return glm::normalize(flattened(std::abs(axis.y) < 0.9 ? kUp : kForward));
}

glm::dvec3 nearestOnSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point) {
  const glm::dvec3 span = to - from;
  const double lengthSquared = glm::dot(span, span);
  return lengthSquared > 0 ? from + span * std::clamp(glm::dot(point - from, span) / lengthSquared, 0.0, 1.0) : from;
}

// A Fibonacci lattice: equal steps of height, each turned by the golden angle.
std::span<const glm::dvec3> directionsAllRound() {
  static const auto directions = [] {
    std::array<glm::dvec3, 96> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const auto step = static_cast<double>(i);
      const double height = 1 - (2 * step + 1) / static_cast<double>(all.size());
      all[i] = Polar{.azimuth = kTurn * step / std::numbers::phi, .elevation = std::asin(height)}.offset();
    }
    return all;
  }();
  return directions;
}

glm::dquat facing(const glm::dvec3& direction, const glm::dvec3& up) {
  const glm::dvec3 back = -unitOr(direction, kForward);
  const glm::dvec3 top = across(back, up);
  return glm::quat_cast(glm::dmat3{glm::cross(top, back), top, back});
}

glm::dquat rotationBy(const glm::dvec3& axisAngle) {
  return glm::angleAxis(glm::length(axisAngle), unitOr(axisAngle, glm::dvec3{0}));
}

glm::dvec3 axisAngleOf(const glm::dquat& rotation) {
  const glm::dvec3 axis = glm::dvec3{rotation.x, rotation.y, rotation.z} * (rotation.w < 0 ? -1.0 : 1.0);
  return unitOr(axis, glm::dvec3{0}) * (2 * std::atan2(glm::length(axis), std::abs(rotation.w)));
}

Polar Polar::of(const glm::dvec3& offset) {
  return {.azimuth = std::atan2(offset.x, offset.z),
          .elevation = std::atan2(offset.y, std::hypot(offset.x, offset.z)),
          .distance = glm::length(offset)};
}

glm::dquat Polar::orientation() const { return glm::angleAxis(azimuth, kUp) * glm::angleAxis(-elevation, kRight); }

}  // namespace orrery
