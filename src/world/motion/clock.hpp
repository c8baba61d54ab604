#pragma once

namespace orrery {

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
  /// Keeps the rate from 1/16 to 256, and ends a pause.
  void scaleRate(double factor);

 private:
  double time_;
  double rate_ = 1;
  bool paused_ = false;
  /// What rounding took from the last sum.
  double lost_ = 0;
};

}  // namespace orrery
