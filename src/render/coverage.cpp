#include "render/coverage.hpp"

#include <algorithm>

namespace orrery {
namespace {

/// For what is drawn wider than it is: rock marks, thin particles and thin atmospheres.
constexpr float kMarginPixels = 8;

class Extent {
 public:
  explicit Extent(const Viewpoint& view) : view_(view), low_(view.size()) {}

  void add(const Ball& ball) {
    if (view_.inset(ball.center) < -ball.radius - kMarginPixels * glm::length(ball.center) / view_.focalLength())
      return;
    const auto [low, high] = view_.boundsOf(ball);
    low_ = glm::min(low_, low);
    high_ = glm::max(high_, high);
  }

  gl::Rect rect() const {
    const glm::vec2 size = view_.size();
    const glm::ivec2 low = glm::clamp(low_ - kMarginPixels, glm::vec2(0), size);
    const glm::ivec2 high = glm::clamp(high_ + kMarginPixels, glm::vec2(low), size);
    return {.origin = low, .size = high - low};
  }

 private:
  const Viewpoint& view_;
  glm::vec2 low_;
  glm::vec2 high_{0};
};

/// How many times its own size an object's surroundings reach.
float surroundScale(const Object& object, const PlacedObject& placed) {
  return std::max({object.rings ? object.rings->outer : 1, object.corona ? object.corona->extent : 1,
                   object.atmosphere ? 1 + object.atmosphere->height : 1,
                   object.model || placed.shield > 0 ? 1.2F : 1});
}

}  // namespace

gl::Rect coverageOf(const Shot& shot) {
  Extent extent(shot.view);
  for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
    const Object& object = shot.scene.objects[i];
    const PlacedObject& placed = shot.frame.objects[i];
    if (object.orbit && shot.settings.on(Switch::Orbits)) return {.size = shot.view.size()};
    extent.add({placed.position, placed.reach * surroundScale(object, placed)});
  }
  for (const PlacedBelt& belt : shot.frame.belts)
    extent.add({belt.center, static_cast<float>(belt.asteroids->reach())});
  for (const Particle& particle : shot.frame.particles) {
    extent.add({particle.position, 2 * particle.radius + glm::length(particle.trail)});
  }
  for (std::size_t i = 0; i < shot.scene.lights.size(); ++i) {
    const Light& light = shot.scene.lights[i];
    const float radius = std::max(2 * light.glow, light.beam > 0 ? light.range.value_or(0) : 0);
    if (radius > 0) extent.add({shot.frame.lights[i].position, radius});
  }
  return extent.rect();
}

std::array<gl::Rect, 4> surroundingsOf(const gl::Rect& inner, Size picture) {
  const glm::ivec2 low = inner.origin;
  const glm::ivec2 high = inner.origin + inner.size;
  return {{{{0, 0}, {picture.x, low.y}},
           {{0, high.y}, {picture.x, picture.y - high.y}},
           {{0, low.y}, {low.x, inner.size.y}},
           {{high.x, low.y}, {picture.x - high.x, inner.size.y}}}};
}

}  // namespace orrery
