// pickup = { speed = 80, seconds = 10, color = [1, 0.8, 0.2] }
#include "game/behavior.hpp"

namespace orrery {
namespace {

/// Vanishes at the ship's touch, and rewards the player.
struct Pickup : Behavior {
  Reward reward;
  /// From this near it needs no touch.
  std::optional<double> distance;

  bool read(Table& table, RuleReader& rules) {
    return table.nested("pickup", [&](Table& keys) {
      keys.read("distance", distance, kPositive);
      reward = rules.reward(keys);
      // Or the ship would bounce off it.
      rules.object().solid = rules.object().solid.value_or(false);
    });
  }

  void onStep(Thing& self, double /*seconds*/) const override {
    if (distance && self.playerIsWithin(*distance)) onTouch(self);
  }

  void onTouch(Thing& self) const override {
    self.count();
    self.reward(reward);
    self.remove();
  }
};

const RegisterBehavior<Pickup> kRegistered;

}  // namespace
}  // namespace orrery
