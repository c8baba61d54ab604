#pragma once

#include "game/burst.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// A point light that casts no shadows.
FrameLight flashLight(const glm::vec3& position, const Color& radiance, float range);

/// A burst's flash, fire and sparks, and its light. `unit` is the radius of the player's ship.
void addBurst(Frame& frame, const Burst& burst, const glm::vec3& center, float unit);

}  // namespace orrery
