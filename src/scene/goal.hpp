#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assets/model/material.hpp"

namespace orrery {

/// Material keys that take the place of a thing's own for a while. The keys that it does not give stay as they are.
struct Repaint {
  Material material;
  std::vector<std::string> keys;

  Material over(Material own) const;
};

struct PossibleRepaint {
  Repaint paint;
  /// The name of what it applies to; empty for the player's ship.
  std::string object;
};

/// What a pickup or a goal does to the player's ship.
struct Reward {
  Repaint paint;
  std::optional<double> speed;
  std::optional<double> boost;
  /// Absent for one that lasts.
  std::optional<double> seconds;
  std::string message;
};

/// Either a counter to raise or a thing to reach.
struct Goal {
  std::string text;
  std::string counter;
  std::uint32_t count = 1;
  /// An index into Scene::objects.
  std::optional<std::size_t> reach;
  /// From center to center. Absent: just above its surface.
  std::optional<double> distance;
  std::optional<double> slowerThan;
  Reward reward;
};

}  // namespace orrery
