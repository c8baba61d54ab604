#pragma once

#include <memory>
#include <vector>

#include "scene/scene.hpp"

namespace orrery {

/// What pickups and goals have done to the player's ship. A later reward overrides an earlier one, key by key.
class Rewards {
 public:
  void add(const Reward& reward);
  void step(double seconds);

  Material over(Material own) const;
  /// The ship's top speeds.
  Player over(Player own) const;
  bool anyRunsOut() const;

 private:
  struct Held {
    /// A copy, since it outlives its scene at a reload; shared, since the game is copied every frame.
    std::shared_ptr<const Reward> reward;
    /// Infinite for one that lasts.
    double secondsLeft = 0;
  };

  std::vector<Held> held_;
};

}  // namespace orrery
