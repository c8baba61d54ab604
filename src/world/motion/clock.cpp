#include "world/motion/clock.hpp"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr double kSlowestRate = 1.0 / 16;
constexpr double kLongestWait = 60;

}  // namespace

double fastestRate(const Scene& scene) {
  double slowest = 0;
  for (const Object& object : scene.objects) {
    if (object.orbit) slowest = std::max(slowest, std::abs(object.orbit->period));
    if (object.route) slowest = std::max(slowest, std::abs(object.route->period));
  }
  for (const Belt& belt : scene.belts) slowest = std::max(slowest, std::abs(belt.period));
  double rate = kUsualFastestRate;
  while (slowest / rate >= kLongestWait) rate *= 2;
  return rate;
}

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

void Clock::scaleRate(double factor, double fastest) {
  rate_ = std::copysign(std::clamp(std::abs(rate_) * factor, kSlowestRate, fastest), rate_);
  paused_ = false;
}

}  // namespace orrery
