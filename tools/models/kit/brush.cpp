#include "models/kit/brush.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace orrery::kit {
namespace {

constexpr Paint kRecess{{0.008F, 0.009F, 0.011F}, 0.02F, 0.9F};
constexpr Paint kSlat{{0.09F, 0.095F, 0.1F}, 0.4F};
constexpr Paint kGlass = glass({0.01F, 0.016F, 0.025F}, 0.9F);
constexpr Paint kBareMetal{{0.22F, 0.22F, 0.23F}, 0.8F, 0.5F, 1};

float segment(vec2 p, vec2 a, vec2 b) {
  return distance(p, mix(a, b, std::clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0F, 1.0F)));
}

Seed seedOfCell(float cell, Seed seed) { return hash(seed + hash(static_cast<Seed>(static_cast<int>(cell)))); }

struct Plate {
  vec2 center;
  vec2 halfSize;
  Seed seed;
};

/// Starts from a grid of `size`, and cuts the cell that holds `p` across its longer side a few times.
Plate plateAt(vec2 p, vec2 size, Seed seed) {
  const vec2 cell = floor(p / size);
  vec2 low = cell * size;
  vec2 high = low + size;
  seed = seedOfCell(cell.x, seedOfCell(cell.y, seed));
  for (int cut = 0; cut < 3; ++cut) {
    Random random(seed);
    if (cut > 0 && random.uniform() < 0.3F) break;
    const vec2 share = (high - low) / size;
    const int axis = share.x * random.uniform(0.7F, 1.4F) > share.y ? 0 : 1;
    const float at = glm::mix(low[axis], high[axis], random.uniform(0.3F, 0.7F));
    const bool beyond = p[axis] > at;
    (beyond ? low : high)[axis] = at;
    seed = hash(seed + (beyond ? 1 : 2));
  }
  return {(low + high) / 2.0F, (high - low) / 2.0F, seed};
}

}  // namespace

float box(vec2 p, vec2 center, vec2 halfSize, float rounding) {
  const vec2 beyond = abs(p - center) - halfSize + rounding;
  return length(max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - rounding;
}

float polygon(vec2 p, const Outline& corners) {
  bool inside = false;
  vec2 a = corners.back();
  for (const vec2 b : corners) {
    if ((a.y > p.y) != (b.y > p.y) && p.x < glm::mix(a.x, b.x, (p.y - a.y) / (b.y - a.y))) inside = !inside;
    a = b;
  }
  const float border = std::min(stroke(p, corners), segment(p, corners.back(), corners.front()));
  return inside ? -border : border;
}

float stroke(vec2 p, const Outline& points) {
  float nearest = distance(p, points.front());
  for (std::size_t i = 1; i < points.size(); ++i) nearest = std::min(nearest, segment(p, points[i - 1], points[i]));
  return nearest;
}

float between(float x, float low, float high) { return std::max(low - x, x - high); }

float every(float x, float period) { return std::abs(x - period * std::round(x / period)); }

float Brush::coverage(float shape) const { return std::clamp(0.5F - shape / spot.texel, 0.0F, 1.0F); }

void Brush::fill(const Paint& paint, float shape) {
  const float share = coverage(shape);
  coat.color = mix(coat.color, paint.color, share);
  coat.specular = glm::mix(coat.specular, paint.specular, share);
  coat.roughness = glm::mix(coat.roughness, paint.roughness, share);
  coat.metallic = glm::mix(coat.metallic, paint.metallic, share);
}

void Brush::light(Color glow, float shape) { coat.glow = mix(coat.glow, glow, coverage(shape)); }

void Brush::raise(float shape, float texels) { coat.height += texels * spot.texel * coverage(shape / 2.5F); }

void Brush::groove(float shape, float strength) {
  const float away = std::abs(shape) / spot.texel;
  if (away > 6) return;
  const float cut = std::max(0.0F, 1 - away / 1.4F);
  const float stain = 1 - away / 6;
  coat.height -= 0.55F * strength * spot.texel * cut;
  soot(strength * (0.75F * cut + 0.12F * stain * stain));
}

void Brush::vent(float shape, float across, float pitch) {
  const float slats = std::max(every(across, pitch) - pitch / 4, shape + spot.texel);
  fill(kRecess, shape);
  fill(kSlat, slats);
  raise(shape, -1.5F);
  raise(slats, 1);
}

void Brush::windows(vec2 p, vec2 halfSize, float pitch, Seed seed) {
  const float pane = box({every(p.x, pitch), p.y}, {}, halfSize, halfSize.y / 3);
  fill(kGlass, pane - spot.texel / 2);
  raise(pane, -0.6F);
  Random random(seedOfCell(std::round(p.x / pitch), seed));
  if (random.uniform() < 0.22F) return;
  const Color tint = random.uniform() < 0.82F ? Color(1, 0.62F, 0.27F) : Color(0.55F, 0.8F, 1);
  light(tint * random.uniform(0.3F, 1), pane);
}

void Brush::plates(vec2 p, vec2 size, Seed seed, float strength) {
  const Plate plate = plateAt(p, size, seed);
  const float shape = box(p, plate.center, plate.halfSize);
  Random random(plate.seed + 7);
  coat.color *= 1 - strength * 0.3F * std::pow(random.uniform(), 2.0F);
  coat.specular *= random.uniform(0.7F, 1.1F);
  groove(shape, 0.75F * strength);
  // No two plates lie quite flush, so each catches the light at its own moment.
  coat.height += 0.025F * dot(vec2(random.direction()), p - plate.center) * coverage(shape / 4 + spot.texel / 2);

  const float narrow = std::min(plate.halfSize.x, plate.halfSize.y);
  if (narrow < 6 * spot.texel) return;
  const float kind = random.uniform();
  const float hatch = box(p, plate.center, plate.halfSize - 0.5F * narrow, 0.2F * narrow);
  if (kind < 0.16F) {
    groove(hatch, 0.5F * strength);
    raise(hatch, 0.5F);
  } else if (kind < 0.6F) {
    const float rivet = distance(abs(p - plate.center), plate.halfSize - 3.5F * spot.texel) - 0.8F * spot.texel;
    soot(0.5F * strength * coverage(rivet));
  }
}

void Brush::weather(float size, float amount) {
  const vec3 p = spot.position / size;
  const float streaks = fbm(p * vec3(7, 7, 0.6F), {.seed = 1, .octaves = 3, .gain = 0.7F});
  const float stains = fbm(p, {.seed = 2, .octaves = 4, .gain = 0.65F});
  const float grime = amount * glm::smoothstep(-0.15F, 0.75F, 0.6F * streaks + 0.7F * stains);
  coat.color *= mix(Color(1), Color(0.66F, 0.62F, 0.56F), grime);
  coat.specular *= 1 - 0.5F * grime;
  coat.roughness = glm::mix(coat.roughness, 0.7F, 0.6F * grime);

  if (spot.edge > 5 * spot.texel) return;
  const float reach = -0.1F + amount * 3.0F * fbm(p, {.seed = 3, .frequency = 5, .octaves = 3, .gain = 0.8F});
  fill(kBareMetal, spot.edge - reach * spot.texel);
}

void Brush::soot(float amount) {
  coat.color *= 1 - amount;
  coat.specular *= 1 - amount;
  coat.roughness = glm::mix(coat.roughness, 0.9F, amount);
}

}  // namespace orrery::kit
