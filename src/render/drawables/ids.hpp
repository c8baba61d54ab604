#pragma once

#include "assets/limits.hpp"
#include "world/selection.hpp"

namespace orrery {

// The integers in the id attachment: 0 for nothing, and then the objects. An asteroid has its index in the low bits,
// and its belt in the high ones.

constexpr int kIdsPerBelt = 1 << 24;
static_assert(limits::kAsteroids <= kIdsPerBelt && limits::kBelts < 127);

inline int idOf(const Selection& selection) {
  if (const auto* object = std::get_if<ObjectIndex>(&selection)) return 1 + static_cast<int>(*object);
  const auto* asteroid = std::get_if<AsteroidId>(&selection);
  return asteroid ? (1 + static_cast<int>(asteroid->belt)) * kIdsPerBelt + static_cast<int>(asteroid->index) : 0;
}

inline Selection selectionOf(int id) {
  if (id <= 0) return {};
  if (id < kIdsPerBelt) return static_cast<ObjectIndex>(id - 1);
  return AsteroidId{.belt = static_cast<std::size_t>(id / kIdsPerBelt - 1),
                    .index = static_cast<std::uint32_t>(id % kIdsPerBelt)};
}

}  // namespace orrery
