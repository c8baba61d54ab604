#include "gl/pass_timer.hpp"

#include <GL/glew.h>

#include <algorithm>
#include <utility>

namespace orrery::gl {

void PassTimer::start() {
  if (!enabled_) return;
  glFinish();
  laps_.clear();
  last_ = std::chrono::steady_clock::now();
}

void PassTimer::lap(std::string_view label) {
  if (!enabled_) return;
  glFinish();
  const auto now = std::chrono::steady_clock::now();
  auto entry = std::ranges::find(laps_, label, &PassTime::label);
  if (entry == laps_.end()) entry = laps_.insert(entry, {.label = label});
  entry->milliseconds += std::chrono::duration<double, std::milli>(now - std::exchange(last_, now)).count();
}

}  // namespace orrery::gl
