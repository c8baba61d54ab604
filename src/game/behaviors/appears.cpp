// appears = { counter = "gold", count = 3 }
#include "game/behavior.hpp"
#include "game/game.hpp"

namespace orrery {
namespace {

/// Keeps a thing out of the world until the player has begun to fly, and a counter has risen far enough.
struct Appears : Behavior {
  std::string counter;
  std::uint32_t count = 1;
  /// Whether it waits for another behavior to spawn it instead.
  bool spawned = false;

  bool read(Table& table, RuleReader& rules) {
    return table.nested("appears", [&](Table& keys) {
      counter = rules.counter(keys);
      if (keys.read("count", count)) keys.require("counter");
      keys.read("spawned", spawned);
    });
  }

  bool holdsBack(const Thing& self) const override {
    const Mission& mission = self.game().mission();
    return spawned || !mission.begun() || (!counter.empty() && mission.count(counter) < count);
  }
};

const RegisterBehavior<Appears> kRegistered;

}  // namespace
}  // namespace orrery
