#pragma once

#include <glm/glm.hpp>
#include <limits>

namespace orrery {

/// A sphere that holds something, relative to the eye.
struct BoundingSphere {
  glm::vec3 center{0};
  float radius = 0;

  glm::vec4 packed() const { return {center, radius}; }
  /// From the eye to the surface; negative inside.
  float gap() const { return glm::length(center) - radius; }
  bool touches(const BoundingSphere& other) const {
    return glm::distance(center, other.center) < radius + other.radius;
  }
  /// Becomes the smallest sphere that holds both.
  void enclose(const BoundingSphere& other) {
    const float apart = glm::distance(center, other.center);
    if (apart + other.radius <= radius) return;
    const float grown = glm::max((radius + apart + other.radius) / 2, other.radius);
    center = grown > other.radius ? glm::mix(center, other.center, (grown - radius) / apart) : other.center;
    radius = grown;
  }
};

/// Along the world's axes. It starts empty.
struct BoundingBox {
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high{std::numeric_limits<float>::lowest()};

  void add(const BoundingSphere& sphere) {
    low = glm::min(low, sphere.center - sphere.radius);
    high = glm::max(high, sphere.center + sphere.radius);
  }
  /// Of a box that is not empty.
  BoundingSphere sphere() const { return {(low + high) / 2.0F, glm::distance(low, high) / 2}; }
};

}  // namespace orrery
