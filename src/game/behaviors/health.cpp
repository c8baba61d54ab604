// health = 3
#include "game/behavior.hpp"

namespace orrery {
namespace {

/// Explodes after so many hits of the laser.
struct Health : Behavior {
  std::optional<std::uint32_t> hits;

  bool read(Table& table, RuleReader& /*rules*/) { return table.read("health", hits, kPositive); }

  bool stopsBolts() const override { return true; }

  void onHit(Thing& self) const override {
    const double taken = self.number("hits") + 1;
    if (taken < hits) return self.remember("hits", taken);
    // Whole again, in case something spawns it.
    self.remember("hits", 0);
    self.count();
    self.burst(Burst::Kind::Explosion);
    self.remove();
  }
};

const RegisterBehavior<Health> kRegistered;

}  // namespace
}  // namespace orrery
