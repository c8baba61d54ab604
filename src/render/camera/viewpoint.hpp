#pragma once

#include <optional>
#include <utility>

#include "render/camera/frustum.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// A camera and the picture that it draws: the view and projection matrices, and sizes in pixels.
///
/// A vertex goes from its model to the screen by three matrices, each named for the space it leads to and from:
///
///     clip = clipFromView * viewFromWorld * worldFromModel * position
///            (projection)   (view)          (model)
class Viewpoint {
 public:
  Viewpoint(const Camera& camera, Size size);

  /// Turns the world so that the camera looks down -Z, with +Y up.
  glm::mat4 viewMatrix() const;
  /// Perspective: the divide by w shrinks things with distance, and depths between the planes become -1 to 1.
  glm::mat4 projectionMatrix(float nearPlane, float farPlane) const;

  /// The same view, of only part of the picture. The part may lie a fraction of a pixel off, or reach outside.
  Viewpoint cropped(glm::vec2 origin, Size size) const;

  Size size() const { return size_; }
  const Frustum& frustum() const { return frustum_; }
  /// The pixels that something one unit wide spans at a depth of one unit.
  float focalLength() const { return focalLength_; }
  const glm::mat3& worldFromView() const { return worldFromView_; }
  /// Turns (u, v, 1) into the direction of that point of the picture.
  glm::mat3 rayFromUv() const;

  /// Along the view's axis.
  float depthOf(const glm::vec3& point) const { return -glm::dot(worldFromView_[2], point); }
  /// Depth over distance in a corner of the picture, where it is least.
  float leastDepthShare() const;
  /// Roughly, and never more than the focal length.
  float pixelRadius(const BoundingSphere& sphere) const;
  /// The origin is bottom left. Absent behind the eye.
  std::optional<glm::vec2> pixelOf(const glm::vec3& point) const;
  /// The lowest and highest pixel that a sphere covers; the whole picture if it reaches behind the eye.
  std::pair<glm::vec2, glm::vec2> boundsOf(const BoundingSphere& sphere) const;

 private:
  /// Stretches a cropped part over the whole viewport. With no crop it is the identity.
  glm::mat4 cropMatrix() const;
  Frustum makeFrustum() const;

  glm::mat3 worldFromView_;
  /// Vertical, in radians.
  float fieldOfView_;
  /// Before any crop.
  glm::vec2 wholeSize_;
  Size size_;
  float focalLength_;
  /// Where the view's axis meets the picture.
  glm::vec2 axisPixel_;
  Frustum frustum_;
};

}  // namespace orrery
