// when_near = { distance = 20, message = "Keep away", color = [1, 0, 0] }
#include "game/behavior.hpp"

namespace orrery {
namespace {

/// Changes a thing's material while the player is near, and posts a message as the player arrives.
struct WhenNear : Behavior {
  double distance = 20;
  std::string message;
  Repaint paint;

  bool read(Table& table, RuleReader& rules) {
    return table.nested("when_near", [&](Table& keys) {
      keys.read("distance", distance, kPositive);
      keys.read("message", message);
      paint = rules.repaint(keys);
    });
  }

  void onStep(Thing& self, double /*seconds*/) const override {
    const bool isNear = self.playerIsWithin(distance);
    if (isNear) self.repaint(paint);
    if (isNear && self.number("near") == 0) self.post(message);
    self.remember("near", isNear ? 1 : 0);
  }
};

const RegisterBehavior<WhenNear> kRegistered;

}  // namespace
}  // namespace orrery
