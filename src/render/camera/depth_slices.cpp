#include "render/camera/depth_slices.hpp"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

/// The steps that a slice can count on: 24 bits, shared among several slices, and a few lost to rounding.
constexpr float kDepthSteps = 1 << 20;
/// Slices meet this far behind their near planes, so that rounding cannot put a fragment in the wrong one.
constexpr float kMargin = 1.01F;

}  // namespace

// At its far end a slice tells apart depth * ratio / steps, and a pixel there is depth / focalLength wide.
DepthSlices::DepthSlices(float nearest, float farthest, float focalLength)
    : nearPlane_(nearest), ratio_(std::clamp(kDepthSteps / focalLength, 4.0F, 4096.0F)) {
  count_ = std::max(1, static_cast<int>(std::ceil(std::log(std::max(farthest / nearest, 1.0F)) / std::log(ratio_))));
}

int DepthSlices::indexOf(float depth) const {
  const float index = std::log(std::max(depth / (kMargin * nearPlane_), 1.0F)) / std::log(ratio_);
  return static_cast<int>(std::min(index, static_cast<float>(count_ - 1)));
}

DepthSlice DepthSlices::operator[](int index) const {
  const auto planeOf = [&](int i) { return nearPlane_ * std::pow(ratio_, static_cast<float>(i)); };
  DepthSlice slice{.nearPlane = planeOf(index),
                   .farPlane = 2 * planeOf(index + 1),
                   .depthRange = glm::dvec2(index, index + 1) / static_cast<double>(count_)};
  if (index > 0) slice.shown.x = kMargin * planeOf(index);
  if (index + 1 < count_) slice.shown.y = kMargin * planeOf(index + 1);
  return slice;
}

}  // namespace orrery
