#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "gl/shader.hpp"
#include "render/shot.hpp"

namespace orrery {

/// Eclipses come and go all the time, and each count needs a program of its own, so room is kept for some that are not
/// there. It costs as much as a real one.
enum class EclipseRoom {
  /// For a receiver with so many triangles or pixels that it is worth another program.
  None,
  Two,
  /// For one that works them out at its vertices.
  All
};

/// What is to be lit.
struct Receiver {
  Ball ball;
  /// A sphere does not eclipse itself.
  std::optional<ObjectIndex> self;
  EclipseRoom room = EclipseRoom::Two;
  /// A finer test than the ball's, of whether a point or spot light reaches anything.
  std::function<bool(const Light&, const PlacedLight&)> reachedBy;
};

/// The strongest lights on one thing, and the spheres that may eclipse them, as shaders/lib/lights.glsl takes them.
class Lighting {
 public:
  static constexpr std::size_t kMostLights = 16;
  static constexpr std::size_t kMostEclipses = 4;

  Lighting(const Shot& shot, const Receiver& receiver);

  /// Light 0, if it casts shadows: a position and 1, or the direction toward it and 0.
  std::optional<glm::vec4> shadowingKey() const;

  gl::Defines defines() const;
  void set(const gl::Program& program) const;

 private:
  void addLight(const Shot& shot, std::size_t index);
  void findEclipses(const Shot& shot, const Receiver& receiver, std::span<const std::size_t> chosen);

  template <std::size_t kCount>
  using Vectors = std::array<glm::vec4, kCount>;

  Color ambient_;
  bool blinn_;
  bool keyShadows_ = false;
  std::size_t lights_ = 0;
  Vectors<kMostLights> places_{};
  Vectors<kMostLights> colors_{};
  Vectors<kMostLights> cones_{};
  int placedBits_ = 0;
  int rangedBits_ = 0;
  int coneBits_ = 0;
  std::size_t eclipseSlots_ = 0;
  int eclipsedDigits_ = 0;
  std::array<float, kMostEclipses> eclipsedRadii_{};
  Vectors<kMostEclipses> eclipsers_{};
};

/// A light's radiance in this frame: black while its kind is switched off.
Color radianceOf(const Shot& shot, std::size_t light);

}  // namespace orrery
