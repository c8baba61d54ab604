#pragma once

#include <algorithm>
#include <array>
#include <glm/gtc/matrix_access.hpp>

#include "world/frame/bounding_sphere.hpp"

namespace orrery {

/// The pyramid of space that a camera at the origin sees, for frustum culling. Only its four sides count: the near
/// and far planes are fitted afterward, to whatever lies within them.
class Frustum {
 public:
  /// Each side is the last row of the matrix plus or minus another (Gribb and Hartmann, 2001).
  explicit Frustum(const glm::mat4& clipFromWorld) {
    const auto row = [&](int i) { return glm::vec3(glm::row(clipFromWorld, i)); };
    normals_ = {glm::normalize(row(3) + row(0)), glm::normalize(row(3) - row(0)), glm::normalize(row(3) + row(1)),
                glm::normalize(row(3) - row(1))};
  }

  /// How far a point lies inside the nearest side; negative outside.
  float inset(const glm::vec3& point) const {
    return std::min(std::min(glm::dot(normals_[0], point), glm::dot(normals_[1], point)),
                    std::min(glm::dot(normals_[2], point), glm::dot(normals_[3], point)));
  }

  bool intersects(const BoundingSphere& sphere) const { return inset(sphere.center) > -sphere.radius; }

 private:
  std::array<glm::vec3, 4> normals_{};
};

}  // namespace orrery
