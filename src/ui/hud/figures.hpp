#pragma once

#include <string>

#include "world/world.hpp"

namespace orrery {

/// A length or a speed in a scene, with no more digits than matter: "12,400", "48", "3.2", "0.041" or "1.9e-7".
/// One that is nothing beside the scene's ship, or else its least body, is "0".
std::string figure(const Scene& scene, double value);

/// Such as "×4,096", "×1/8" or "−×2".
std::string rateText(double rate);

/// From the ship, or from a camera that has left it, to the target's surface: "1,240 u".
std::string targetDistanceText(const Scene& scene, const World& world, const Frame& frame);

}  // namespace orrery
