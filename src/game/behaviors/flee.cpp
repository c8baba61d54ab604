// flee = { distance = 60, speed = 20 }
#include "game/behavior.hpp"

namespace orrery {
namespace {

/// Weaves away from the player, and drifts back to its route or place when left alone.
struct Flee : Behavior {
  double distance = 60;
  double speed = 20;

  bool read(Table& table, RuleReader& /*rules*/) {
    return table.nested("flee", [&](Table& keys) {
      keys.read("distance", distance, kPositive);
      keys.read("speed", speed, kPositive);
    });
  }

  void onStep(Thing& self, double seconds) const override {
    const bool afraid = self.playerIsWithin(distance);
    glm::dvec3 strayed = self.vector("strayed");
    glm::dvec3 velocity = self.vector("velocity");
    if (!afraid && glm::length(strayed) + glm::length(velocity) < self.object().radius / 100) return self.goHome();

    // The pull of home matches its speed at twice its distance, so it can be cornered there.
    glm::dvec3 wanted = limited(-strayed * (speed / (2 * distance)), speed);
    const double weaving = self.number("weaving") + seconds;
    if (afraid) {
      const glm::dvec3 away = unitOr(-self.toPlayer(), kUp);
      wanted += speed * (away + rotationBy(away * weaving) * across(away, kUp) * 0.3);
    }
    approach(velocity, wanted, 2, seconds);

    const Pose home = self.home();
    const glm::dvec3 position = self.clearOfOthers(home.position + strayed + velocity * seconds);
    strayed = position - home.position;
    const bool isHome = glm::length(strayed) < self.object().radius;
    const glm::dquat heading = isHome ? home.rotation : facing(unitOr(position - self.position(), kForward));
    self.moveTo(position, glm::slerp(self.rotation(), heading, closing(4, seconds)));
    self.remember("strayed", strayed);
    self.remember("velocity", velocity);
    self.remember("weaving", weaving);
  }
};

const RegisterBehavior<Flee> kRegistered;

}  // namespace
}  // namespace orrery
