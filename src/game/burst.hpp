#pragma once

#include <vector>

#include "world/selection.hpp"

namespace orrery {

/// A flash and what flies out of it. It is only for show: each spark is a function of the seed and the age.
struct Burst {
  enum class Kind { Hit, Rubble, Explosion, Sparkle };

  Kind kind = Kind::Hit;
  /// What it moves along with, whose place is known even when it is gone.
  Selection anchor;
  glm::dvec3 offset{0};
  double radius = 1;
  /// Of a sparkle.
  Color color{1};
  double age = 0;
  std::uint32_t seed = 0;

  static constexpr double kSeconds = 2;
};

class Bursts {
 public:
  void add(Burst burst) {
    burst.seed = ++count_;
    bursts_.push_back(burst);
  }
  void step(double seconds) {
    for (Burst& burst : bursts_) burst.age += seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.age >= Burst::kSeconds; });
  }
  const std::vector<Burst>& all() const { return bursts_; }

 private:
  std::vector<Burst> bursts_;
  std::uint32_t count_ = 0;
};

}  // namespace orrery
