#pragma once

#include <algorithm>
#include <array>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <optional>

#include "gl/framebuffer.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// A sphere, relative to the eye.
struct Ball {
  glm::vec3 center{0};
  float radius = 0;

  glm::vec4 packed() const { return {center, radius}; }
  /// From the eye to the surface; negative inside.
  float gap() const { return glm::length(center) - radius; }
};

/// How the world, with the eye at its origin, falls on a picture. There is no far plane.
class Viewpoint {
 public:
  Viewpoint(const Camera& camera, Size size);

  /// The same view, of only part of the picture. The part may lie a fraction of a pixel off, or reach outside.
  Viewpoint cropped(glm::vec2 origin, Size size) const;
  Viewpoint withNearPlane(float distance) const;

  Size size() const { return size_; }
  /// In pixels.
  float focalLength() const { return focalLength_; }
  float nearPlane() const { return nearPlane_; }
  const glm::mat3& worldFromView() const { return worldFromView_; }
  const glm::mat4& clipFromWorld() const { return clipFromWorld_; }
  /// Turns (u, v, 1) into the direction of that point of the picture.
  glm::mat3 rayFromUv() const;

  /// How far a point lies inside the nearest side of the view; negative outside.
  float inset(const glm::vec3& point) const {
    return std::min(std::min(glm::dot(sides_[0], point), glm::dot(sides_[1], point)),
                    std::min(glm::dot(sides_[2], point), glm::dot(sides_[3], point)));
  }
  bool sees(const Ball& ball) const { return inset(ball.center) > -ball.radius; }
  /// Along the view's axis.
  float depthOf(const glm::vec3& point) const { return -glm::dot(worldFromView_[2], point); }
  /// Roughly, and never more than the focal length.
  float pixelRadius(const Ball& ball) const;
  /// The origin is bottom left. Absent behind the eye.
  std::optional<glm::vec2> pixelOf(const glm::vec3& point) const;
  /// The lowest and highest pixel that a ball covers; the whole picture if it reaches behind the eye.
  std::pair<glm::vec2, glm::vec2> boundsOf(const Ball& ball) const;

 private:
  void update();

  glm::mat3 worldFromView_;
  Size size_;
  float focalLength_;
  /// Where the view's axis meets the picture.
  glm::vec2 axisPixel_;
  float nearPlane_ = 1;
  glm::mat4 clipFromWorld_{1};
  std::array<glm::vec3, 4> sides_{};
};

}  // namespace orrery
