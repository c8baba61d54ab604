#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <span>

// In doubles, since a model may be measured in any unit and a float's fourth power soon overflows.

namespace orrery {

inline glm::dvec3 unitOrZero(const glm::dvec3& v) {
  const double length = glm::length(v);
  return length > 0 ? v / length : glm::dvec3(0);
}

/// The triangle's normal times its area.
inline glm::dvec3 areaVector(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  return glm::cross(b - a, c - a) / 2.0;
}

/// The same for a polygon, which may be concave.
inline glm::dvec3 areaVector(std::span<const glm::vec3> polygon) {
  glm::dvec3 sum(0);
  for (std::size_t i = 2; i < polygon.size(); ++i) sum += areaVector(polygon[0], polygon[i - 1], polygon[i]);
  return sum;
}

/// Some unit vector at right angles to a unit vector.
inline glm::dvec3 perpendicularTo(const glm::dvec3& unit) {
  return unitOrZero(glm::cross(std::abs(unit.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, -1), unit));
}

/// The unit vector at right angles to `normal` that is nearest to `direction`.
inline glm::vec3 tangentNear(const glm::vec3& direction, const glm::vec3& normal) {
  const glm::vec3 inPlane = direction - normal * glm::dot(normal, direction);
  return glm::length(inPlane) > 1e-3F ? unitOrZero(inPlane) : perpendicularTo(normal);
}

}  // namespace orrery
