#pragma once

#include <memory>

#include "assets/model/model.hpp"

namespace orrery {

/// A canopy's frame and an instrument panel, around an eye at the origin that looks along -Z.
const std::shared_ptr<const Model>& cockpitModel();

namespace cockpit {

/// The vertical field of view that it is shaped for.
inline constexpr double kFov = 47;

// The instruments' faces lie just behind the plane z = -1. These are their centers and sizes in it.
inline const glm::vec2 kScope{0, -0.3F};
inline constexpr float kScopeRadius = 0.058F;
/// Of the right gauge; the left is its mirror image.
inline const glm::vec2 kGauge{0.185F, -0.3F};
inline const glm::vec2 kGaugeHalfSize{0.095F, 0.034F};

}  // namespace cockpit

}  // namespace orrery
