#pragma once

#include <span>
#include <vector>

#include "world/flight/ship.hpp"

namespace orrery {

struct Bolt {
  glm::dvec3 position{0};
  /// That of the ship as it fired.
  glm::dquat rotation{1, 0, 0, 0};
  /// Relative to the reference frame.
  double speed = 0;
  double age = 0;

  static constexpr double kSeconds = 1.5;
};

/// Where a bolt ended.
struct Strike {
  /// Nothing, for a fragment.
  Selection target;
  /// The id of the fragment that was struck, or 0.
  std::uint32_t fragment = 0;
  glm::dvec3 point{0};
};

/// The gun in the ship's nose, and its bolts in flight.
class Laser {
 public:
  /// Each bolt is swept along its whole move, so none can pass through anything. It stops at what is solid, and at
  /// the `targets`, solid or not.
  std::vector<Strike> step(double seconds, bool firing, const Ship& ship, const Surroundings& around,
                           std::span<const ObjectIndex> targets);

  const std::vector<Bolt>& bolts() const { return bolts_; }

 private:
  std::vector<Bolt> bolts_;
  /// Seconds until it can fire again.
  double reload_ = 0;
};

}  // namespace orrery
