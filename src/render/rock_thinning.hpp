#pragma once

#include <algorithm>
#include <bit>

#include "render/shot.hpp"

namespace orrery {

/// Lets one distant rock stand for several, so that a crowd costs no more than the pixels it covers.
///
/// Where each mark should stand for w rocks, between 2^k and 2^(k+1), those whose index is a multiple of 2^(k+1) have
/// weight w, and the other multiples of 2^k fade from 2^k to nothing. The weights always sum to the number of rocks
/// and change smoothly with distance, so nothing pops, and every mark is a real rock that can be flown to.
class RockThinning {
 public:
  /// `unitArea` is a rock's area on screen at a bounding radius of 1.
  RockThinning(const Shot& shot, std::size_t belt, float unitArea);

  /// At this distance or beyond, only the rocks whose index is a multiple of this have any weight.
  std::uint32_t stride(const AsteroidField::Grade& grade, float distance) const {
    return std::bit_floor(static_cast<std::uint32_t>(crowd(grade, distance * distance)));
  }

  /// The number of rocks that this one stands for.
  float weight(const AsteroidField::Grade& grade, std::uint32_t index, float squaredDistance) const {
    const float wanted = crowd(grade, squaredDistance);
    const auto tier = static_cast<float>(1U << std::min(std::countr_zero(index), 30));
    return std::min(wanted, 2 * tier - wanted);
  }

 private:
  /// Enough marks of a grade always remain to show the shape of the belt.
  static constexpr float kFewestMarks = 512;

  float crowd(const AsteroidField::Grade& grade, float squaredDistance) const {
    const float wanted = strength_ * squaredDistance / (grade.median * grade.median);
    return std::max(1.0F, std::min(wanted, static_cast<float>(grade.count) / kFewestMarks));
  }

  /// The area that marks are brought up to, over that of a rock of radius 1 at distance 1.
  float strength_ = 0;
};

}  // namespace orrery
