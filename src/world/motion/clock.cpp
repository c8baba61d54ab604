#include "world/motion/clock.hpp"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr double kSlowestRate = 1.0 / 16;
constexpr double kFastestRate = 256;

}  // namespace

// Kahan summation: what rounding loses is added back next time, so frame k stays at T + k/F however large k grows.
void Clock::add(double sceneSeconds) {
  if (sceneSeconds == 0) return;
  const double sum = time_ + (sceneSeconds + lost_);
  lost_ = (sceneSeconds + lost_) - (sum - time_);
  time_ = sum;
}

void Clock::jumpTo(double time) {
  time_ = time;
  lost_ = 0;
}

void Clock::scaleRate(double factor) {
  rate_ = std::copysign(std::clamp(std::abs(rate_) * factor, kSlowestRate, kFastestRate), rate_);
  paused_ = false;
}

}  // namespace orrery
