#pragma once

#include "assets/color.hpp"
#include "models/kit/shapes.hpp"
#include "noise.hpp"

namespace orrery::kit {

// Shapes to paint are signed distances, negative inside: `min` joins two, `max` overlaps them, and adding shrinks one.

float box(vec2 p, vec2 center, vec2 halfSize, float rounding = 0);
float polygon(vec2 p, const Outline& corners);
/// Distance to an open line through `points`.
float stroke(vec2 p, const Outline& points);
float between(float x, float low, float high);
/// How far `x` is from the nearest multiple of `period`.
float every(float x, float period);

/// A point being painted, in its part's own coordinates.
struct Spot {
  vec3 position;
  vec3 normal;
  /// Across and along the unrolled surface, in model units from the middle of its first section.
  vec2 unrolled;
  /// The section that the point lies behind, which picks out one step of a profile.
  int row;
  /// The distance to the nearest hard edge.
  float edge;
  /// The width of a texel, in model units.
  float texel;
};

struct Paint {
  Color color;
  float specular;
  /// As in glTF 2.0, for physically based shading.
  float roughness = 0.45F;
  float metallic = 0;
};

constexpr Paint metal(Color color, float specular = 1) { return {color, specular, 0.3F, 1}; }
constexpr Paint glass(Color color, float specular = 1) { return {color, specular, 0.08F, 0}; }

/// What the maps record of a point.
struct Coat {
  Color color{1};
  float specular = 0;
  float roughness = 0.45F;
  float metallic = 0;
  /// From 0 to 1; the material's emissive color scales it.
  Color glow{0};
  float height = 0;
};

/// Builds up the coat of one spot, layer on layer. Every edge is antialiased.
class Brush {
 public:
  explicit Brush(const Spot& where) : spot(where) {}

  Spot spot;
  Coat coat;

  /// How much of the spot lies inside `shape`.
  float coverage(float shape) const;

  void fill(const Paint& paint, float shape = -1e9F);
  void light(Color glow, float shape = -1e9F);
  /// Lifts `shape` by so many texels, or sinks it.
  void raise(float shape, float texels);
  /// A panel line along the border of `shape`.
  void groove(float shape, float strength = 1);
  /// A dark recess with slats, which repeat as `across` grows by `pitch`.
  void vent(float shape, float across, float pitch);
  /// A row of windows along `p.x`, centered on `p.y` = 0, most of them lit.
  void windows(vec2 p, vec2 halfSize, float pitch, Seed seed);
  /// Covers the plane of `p` with plates of about `size` or less, each with its own tone, and some with hatches.
  void plates(vec2 p, vec2 size, Seed seed, float strength = 1);
  /// Grime in streaks along Z, and paint chipped from the hard edges. `size` is that of the largest stains.
  void weather(float size, float amount = 1);
  /// Darkens and dulls, by a share from 0 to 1.
  void soot(float amount);
};

}  // namespace orrery::kit
