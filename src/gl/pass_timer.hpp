#pragma once

#include <chrono>
#include <string_view>
#include <vector>

namespace orrery::gl {

struct PassTime {
  std::string_view label;
  double milliseconds = 0;
};

/// Times the stretches of a frame by waiting for each to finish. Timer queries would avoid the wait, but a software
/// rasterizer defers its work past them.
class PassTimer {
 public:
  void enable(bool on) { enabled_ = on; }
  void start();
  /// Ends a stretch. Stretches with the same label add up. The label must outlive the timer, as a literal does.
  void lap(std::string_view label);
  const std::vector<PassTime>& laps() const { return laps_; }

 private:
  bool enabled_ = false;
  std::chrono::steady_clock::time_point last_;
  std::vector<PassTime> laps_;
};

}  // namespace orrery::gl
