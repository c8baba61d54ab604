#pragma once

#include "world/flight/surroundings.hpp"

namespace orrery {

// What keeps the ship, the cameras and the selection in place when the scene is reloaded or its time jumps.

/// The thing of the same name in another scene, or nothing.
Selection namesake(const Selection& selection, const Surroundings& from, const Surroundings& to);

/// How far a point must move to keep its place beside the nearest body, in another scene or at another time.
glm::dvec3 displacement(const glm::dvec3& point, const Surroundings& from, const Surroundings& to);

}  // namespace orrery
