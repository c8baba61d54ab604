#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "assets/hash.hpp"

namespace orrery {

/// Numbers from 0 to 1 that are the same on every platform.
class Dice {
 public:
  Dice(std::uint64_t stream, std::uint64_t index) : state_{(stream << 32) + index} {}

  float next() { return static_cast<float>(scrambled(state_ += kHashStep) >> 40) / (1 << 24); }
  /// In the cube from -1 to 1. Braces fix the order of the calls.
  glm::vec3 vector() { return glm::vec3{next(), next(), next()} * 2.0F - 1.0F; }

 private:
  std::uint64_t state_;
};

}  // namespace orrery
