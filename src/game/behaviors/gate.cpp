// gate = { speed = 60, seconds = 2 }
#include "game/behavior.hpp"

namespace orrery {
namespace {

/// A ring about its own Z axis, which vanishes and rewards the player when the ship flies through it.
struct Gate : Behavior {
  Reward reward;

  bool read(Table& table, RuleReader& rules) {
    return table.nested("gate", [&](Table& keys) { reward = rules.reward(keys); });
  }

  void onStep(Thing& self, double /*seconds*/) const override {
    if (!self.player()) return;
    // The ship's move during this step, in the gate's coordinates.
    const glm::dquat gateFromWorld = glm::inverse(self.rotation());
    const glm::dvec3 from = gateFromWorld * (self.player()->path().from - (self.position() - self.travel()));
    const glm::dvec3 to = gateFromWorld * self.toPlayer();
    if ((from.z > 0) == (to.z > 0)) return;
    const glm::dvec3 crossing = glm::mix(from, to, from.z / (from.z - to.z));
    if (glm::length(crossing) > self.object().radius) return;
    self.count();
    self.reward(reward);
    self.remove();
  }
};

const RegisterBehavior<Gate> kRegistered;

}  // namespace
}  // namespace orrery
