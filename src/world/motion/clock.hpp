#pragma once

#include "scene/scene.hpp"

namespace orrery {

inline constexpr double kUsualFastestRate = 256;

/// The usual one, doubled until the scene's slowest orbit, route or belt comes round in under a minute.
double fastestRate(const Scene& scene);

/// Scene time, which drives orbits, spin and routes.
class Clock {
 public:
  explicit Clock(double time) : time_{time} {}

  double time() const { return time_; }
  /// Scene seconds to a real second while not paused; negative in reverse.
  double rate() const { return rate_; }
  bool paused() const { return paused_; }
  /// The rate, or 0 while paused.
  double flow() const { return paused_ ? 0 : rate_; }

  void add(double sceneSeconds);
  void jumpTo(double time);
  void togglePause() { paused_ = !paused_; }
  void reverse() { rate_ = -rate_; }
  /// Keeps the rate from 1/16 to `fastest`, and ends a pause.
  void scaleRate(double factor, double fastest = kUsualFastestRate);

 private:
  double time_;
  double rate_ = 1;
  bool paused_ = false;
  /// What rounding took from the last sum.
  double lost_ = 0;
};

}  // namespace orrery
