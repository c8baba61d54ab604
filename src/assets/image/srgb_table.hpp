#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "assets/color.hpp"

namespace orrery {

/// sRGB bytes to linear light and back by look-up, for loops over millions of pixels.
class SrgbTable {
 public:
  /// Linear white in fixed point: fine enough that every byte survives the round trip, small enough to stay in cache.
  static constexpr unsigned kWhite = (1 << 14) - 1;

  static const SrgbTable& get() {
    static const SrgbTable table;
    return table;
  }

  unsigned decodeFixed(std::uint8_t byte) const { return fixedFromByte_[byte]; }
  std::uint8_t encodeFixed(unsigned fixed) const { return byteFromFixed_[fixed]; }

  Color decode(const glm::vec<3, std::uint8_t>& bytes) const {
    return Color(decodeFixed(bytes.r), decodeFixed(bytes.g), decodeFixed(bytes.b)) * (1.0F / kWhite);
  }
  /// Clamps to 0..1.
  glm::vec<3, std::uint8_t> encode(const Color& color) const {
    return {encode(color.r), encode(color.g), encode(color.b)};
  }

 private:
  SrgbTable() {
    for (unsigned i = 0; i <= 255; ++i) {
      fixedFromByte_[i] = static_cast<std::uint16_t>(std::lround(linearFromSrgb(static_cast<float>(i) / 255) * kWhite));
    }
    for (unsigned i = 0; i <= kWhite; ++i) {
      byteFromFixed_[i] = static_cast<std::uint8_t>(std::lround(srgbFromLinear(static_cast<float>(i) / kWhite) * 255));
    }
  }

  std::uint8_t encode(float linear) const {
    return encodeFixed(static_cast<unsigned>(std::clamp(linear, 0.0F, 1.0F) * (2 * kWhite) + 1) / 2);
  }

  std::array<std::uint16_t, 256> fixedFromByte_{};
  std::array<std::uint8_t, kWhite + 1> byteFromFixed_{};
};

}  // namespace orrery
