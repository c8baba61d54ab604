#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/flight/ship.hpp"

namespace orrery {

/// The counters, the goals that are done, and the time that they have taken. The scene must outlive it.
class Mission {
 public:
  using Counters = std::map<std::string, std::uint32_t>;

  explicit Mission(const Scene& scene);

  /// Starts the clock, if it has not started.
  void begin() { begun_ = true; }
  /// An empty name raises nothing.
  void raise(const std::string& counter);
  /// Gives the goals that this step completed.
  std::vector<const Goal*> step(double seconds, const Ship& ship, const Surroundings& around);
  /// Matches counters by name, and goals by text.
  void continueFrom(const Mission& old);

  bool begun() const { return begun_; }
  /// Real seconds, from the beginning until the last goal.
  double seconds() const { return seconds_; }
  const Counters& counters() const { return counters_; }
  std::uint32_t count(const std::string& counter) const;
  bool done(std::size_t goal) const { return done_[goal]; }
  /// The first goal that is not done; null if there is none.
  const Goal* next() const;
  /// What that goal asks the player to reach, or the nearest thing that would raise its counter.
  Selection target(const Surroundings& around) const;

 private:
  const Scene* scene_;
  Counters counters_;
  std::vector<bool> done_;
  bool begun_ = false;
  double seconds_ = 0;
};

}  // namespace orrery
