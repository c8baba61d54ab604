#pragma once

#include <vector>

#include "render/shadows/shadow_map.hpp"

namespace orrery {

/// Adds the asteroids of a belt that a map sees, and that are large enough to show in it.
///
/// Where that would mean looking at more than `budget`, the map is a thicket of shadows anyway, and an even share of
/// the asteroids casts them.
void findAsteroidCasters(const DrawItem& belt, double time, const ShadowMap& map, double budget,
                         std::vector<Caster>& found);

}  // namespace orrery
