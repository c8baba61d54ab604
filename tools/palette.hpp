#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <vector>

#include "assets/image/image.hpp"

namespace orrery {

/// The linear color of an sRGB code such as 0xff8000.
inline Color fromHex(std::uint32_t code) {
  const auto channel = [&](int shift) { return linearFromSrgb(static_cast<float>((code >> shift) & 255) / 255); };
  return {channel(16), channel(8), channel(0)};
}

inline glm::vec3 encodeSrgb(const Color& color) {
  const Color safe = glm::max(color, 0.F);
  return {srgbFromLinear(safe.r), srgbFromLinear(safe.g), srgbFromLinear(safe.b)};
}

/// Rounds channels that run from 0 to 1.
inline Pixel quantize(glm::vec3 value, float alpha = 1) {
  return {glm::clamp(glm::vec4(value, alpha), 0.F, 1.F) * 255.F + 0.5F};
}

/// Rises smoothly from 0 at `from` to 1 at `to`. Unlike GLSL's smoothstep, `from` may be the greater.
inline float ease(float from, float to, float x) {
  const float t = std::clamp((x - from) / (to - from), 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

/// A Gaussian that is 1 at 0 and 1/e at ±`width`.
inline float bell(float x, float width) { return std::exp(-std::min(x * x / (width * width), 60.F)); }

/// A function through the given stops, which ascend. It is linear between them and constant beyond.
template <class Value>
class Ramp {
 public:
  struct Stop {
    float at;
    Value value;
  };

  Ramp(std::initializer_list<Stop> stops) : stops_(stops) {}

  Value operator()(float x) const {
    const auto upper = std::ranges::upper_bound(stops_.begin() + 1, stops_.end() - 1, x, {}, &Stop::at);
    const Stop& lower = *(upper - 1);
    return glm::mix(lower.value, upper->value, std::clamp((x - lower.at) / (upper->at - lower.at), 0.F, 1.F));
  }

 private:
  std::vector<Stop> stops_;
};

}  // namespace orrery
