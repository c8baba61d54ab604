#pragma once

#include <cstddef>

namespace orrery {

/// So many of the strongest spot and point lights in view have shadow maps. Stars and directional lights all do.
constexpr std::size_t kShadowedLamps = 4;

}  // namespace orrery
