#pragma once

#include <optional>
#include <span>

#include "world/flight/obstacle.hpp"

namespace orrery {

/// Where to go first when obstacles block a sphere's trip: the place in plain sight that leads on to the trip's end by
/// the shortest way. If none leads on, it is the farthest, to look again from there. Absent if the sphere cannot move.
std::optional<glm::dvec3> detour(const Move& trip, double radius, std::span<const Obstacle> obstacles);

}  // namespace orrery
