#pragma once

#include "world/frame/frame.hpp"

namespace orrery {

inline bool reachesEverywhere(const FrameLight& light) {
  return light.kind == LightKind::Directional || (light.kind == LightKind::Point && !light.range);
}

/// From a point to the light. For a directional light it is a unit vector.
inline glm::vec3 offsetTo(const FrameLight& light, const glm::vec3& point) {
  return light.kind == LightKind::Directional ? -light.direction : light.position - point;
}

/// Of a star, or of the disc of half a degree that a directional light stands for at a distance of 1.
inline float discRadiusOf(const FrameLight& light) {
  constexpr float kSineOfHalfADegree = 0.0087265F;
  return light.kind == LightKind::Directional ? kSineOfHalfADegree : light.starRadius;
}

}  // namespace orrery
