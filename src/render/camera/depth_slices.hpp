#pragma once

#include <glm/glm.hpp>

namespace orrery {

/// A stretch of depth along the view's axis, with a projection and a part of the depth buffer of its own.
struct DepthSlice {
  float nearPlane = 1;
  float farPlane = 2;
  /// What lies between these depths belongs to this slice. The planes lie a little outside them.
  glm::vec2 shown{0, 1e38F};
  /// Its part of the depth buffer's range.
  glm::dvec2 depthRange{0, 1};
};

/// Perspective spends nearly all of a depth buffer close to the near plane, so a ship two meters away would leave no
/// precision for a planet (z-fighting). The view is therefore cut into slices, each a fixed number of times farther
/// than the last. A thing is drawn in each slice that it reaches, which for most is one.
class DepthSlices {
 public:
  DepthSlices() = default;
  /// Spans these depths, finely enough to tell apart two surfaces that are a pixel's width apart.
  DepthSlices(float nearest, float farthest, float focalLength);

  /// Of the slice that holds a depth; the first or the last for one outside them all.
  int indexOf(float depth) const;
  DepthSlice operator[](int index) const;

  float nearPlane() const { return nearPlane_; }
  /// For shaders/camera/depth.glsl.
  glm::vec3 packed() const { return {nearPlane_, ratio_, count_}; }

 private:
  float nearPlane_ = 1;
  float ratio_ = 1024;
  int count_ = 1;
};

}  // namespace orrery
