#pragma once

#include <vector>

#include "game/burst.hpp"
#include "game/laser.hpp"

namespace orrery {

/// A piece of an asteroid that was split. It drifts beside the place in the belt where that asteroid would be.
struct Fragment {
  AsteroidId origin;
  glm::dvec3 offset{0};
  glm::dvec3 velocity{0};
  double fullRadius = 0;
  double age = 0;
  /// Never 0.
  std::uint32_t id = 0;

  /// It crumbles away in its last second.
  double radius() const { return fullRadius * std::min(1.0, kSeconds - age); }

  static constexpr double kSeconds = 60;
};

/// What the laser makes of asteroids: a large one splits into solid fragments, and a small one only bursts.
class Rubble {
 public:
  /// Moves the fragments. It comes before the ship's step, which must not fly through them.
  void step(double seconds, Surroundings& around);
  /// Destroys the asteroid or fragment that was struck, unless another bolt of the same step already has.
  void shatter(const Strike& strike, Surroundings& around, Bursts& bursts);
  void continueFrom(const Rubble& old, const Surroundings& from, Surroundings& to);

  const std::vector<Fragment>& fragments() const { return fragments_; }

 private:
  void split(const Fragment& whole);

  std::vector<Fragment> fragments_;
  std::uint32_t lastId_ = 0;
};

}  // namespace orrery
