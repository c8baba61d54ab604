#pragma once

#include <vector>

#include "scene/entries.hpp"
#include "scene/outline.hpp"

namespace orrery {

/// A scene's entries in the order that they were read.
struct Entries {
  std::vector<Entry<Object>> objects;
  std::vector<Entry<Belt>> belts;
  std::vector<Entry<Light>> lights;
  /// Its ship is an index into `objects`.
  std::optional<Player> player;
};

/// Moves the entries into `scene`, named, linked to their parents, and with parents first. Throws Error for a repeated
/// name, an unknown parent or a cycle. Tells where each entry went.
std::vector<Listing> linkEntries(Entries entries, Scene& scene);

}  // namespace orrery
