#include "render/camera/viewpoint.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace orrery {

Viewpoint::Viewpoint(const Camera& camera, Size size)
    : worldFromView_(glm::mat3_cast(camera.orientation)),
      fieldOfView_(static_cast<float>(glm::radians(camera.fov))),
      wholeSize_(size),
      size_(size),
      focalLength_(wholeSize_.y / (2 * std::tan(fieldOfView_ / 2))),
      axisPixel_(wholeSize_ / 2.0F),
      frustum_(makeFrustum()) {}

glm::mat4 Viewpoint::viewMatrix() const {
  // The world has already subtracted the eye from every position, in doubles, so that floats stay precise nearby.
  const glm::vec3 eye(0);
  const glm::vec3 forward = -worldFromView_[2];
  const glm::vec3 up = worldFromView_[1];
  return glm::lookAt(eye, eye + forward, up);
}

glm::mat4 Viewpoint::projectionMatrix(float nearPlane, float farPlane) const {
  const float aspectRatio = wholeSize_.x / wholeSize_.y;
  return cropMatrix() * glm::perspective(fieldOfView_, aspectRatio, nearPlane, farPlane);
}

glm::mat4 Viewpoint::cropMatrix() const {
  const glm::vec2 size(size_);
  return glm::scale(glm::translate(glm::mat4(1), {2.0F * axisPixel_ / size - 1.0F, 0}), {wholeSize_ / size, 1});
}

Frustum Viewpoint::makeFrustum() const { return Frustum(projectionMatrix(1, 2) * viewMatrix()); }

Viewpoint Viewpoint::cropped(glm::vec2 origin, Size size) const {
  Viewpoint part = *this;
  part.size_ = size;
  part.axisPixel_ -= origin;
  part.frustum_ = part.makeFrustum();
  return part;
}

// Think of the picture as standing focalLength pixels in front of the eye. In the view's space its point (u, v) is then
// at (u * width - axis.x, v * height - axis.y, -focalLength), which the camera's rotation turns into the world's.
glm::mat3 Viewpoint::rayFromUv() const {
  return worldFromView_ * glm::mat3({size_.x, 0, 0}, {0, size_.y, 0}, {-axisPixel_, -focalLength_});
}

float Viewpoint::leastDepthShare() const {
  return focalLength_ / glm::length(glm::vec3(wholeSize_ / 2.0F, focalLength_));
}

float Viewpoint::pixelRadius(const BoundingSphere& sphere) const {
  return focalLength_ * sphere.radius / std::max({glm::length(sphere.center), sphere.radius, 1e-20F});
}

std::optional<glm::vec2> Viewpoint::pixelOf(const glm::vec3& point) const {
  const glm::vec3 inView = point * worldFromView_;
  if (inView.z >= 0) return {};
  return axisPixel_ + focalLength_ * glm::vec2(inView) / -inView.z;
}

// On each axis, the slopes of the two planes through the eye that touch the sphere.
std::pair<glm::vec2, glm::vec2> Viewpoint::boundsOf(const BoundingSphere& sphere) const {
  const float depth = depthOf(sphere.center);
  if (depth <= sphere.radius) return {glm::vec2(0), glm::vec2(size_)};
  const glm::vec2 aside = glm::vec2(sphere.center * worldFromView_) / depth;
  const float radius = sphere.radius / depth;
  const float clear = 1 - radius * radius;
  const glm::vec2 middle = axisPixel_ + focalLength_ * aside / clear;
  const glm::vec2 half = focalLength_ * radius * glm::sqrt(aside * aside + clear) / clear;
  return {middle - half, middle + half};
}

}  // namespace orrery
