#pragma once

#include "world/cameras/framing.hpp"
#include "world/flight/ship.hpp"

namespace orrery {

/// The pilot's view, along the nose. The eye is at the ship's center, which no collision lets anything come near.
inline Framing cockpitFraming(const Ship& ship, double fov) {
  // The whole bank would roll the sky about at every turn.
  constexpr double kBankShare = 0.25;
  constexpr double kLookAheadRadii = 50;
  const glm::dquat orientation = glm::normalize(glm::slerp(ship.heading(), ship.pose().rotation, kBankShare));
  return {{ship.position(), orientation, fov},
          ship.position() + orientation * kForward * (kLookAheadRadii * ship.radius())};
}

}  // namespace orrery
