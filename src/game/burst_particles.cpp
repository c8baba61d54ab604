#include "game/burst_particles.hpp"

#include <algorithm>

#include "world/dice.hpp"
#include "world/frame/items.hpp"
#include "world/geometry.hpp"

namespace orrery {
namespace {

/// What sets one kind of fiery burst apart.
struct Fire {
  std::uint32_t sparks;
  std::uint32_t puffs;
  /// How long the longest spark glows, and how many radii it flies.
  float seconds;
  float reach;
};

constexpr Fire kHit{.sparks = 16, .puffs = 0, .seconds = 0.55F, .reach = 4};
constexpr Fire kRubble{.sparks = 46, .puffs = 16, .seconds = 1.3F, .reach = 5.5F};
constexpr Fire kExplosion{.sparks = 110, .puffs = 44, .seconds = 1.9F, .reach = 7};

constexpr float kFlashSeconds = 0.22F;
constexpr std::uint32_t kGlints = 120;
constexpr float kSparkleSeconds = 1.1F;

/// Hot matter cools from white through orange to a dull red, as `heat` falls from 1 to 0.
Color glowAt(float heat) { return Color{4 * heat, 2.6F * heat * heat * heat, 1.4F * std::pow(heat, 5.0F)}; }

/// The share of its way that something has flown, when it starts fast and slows.
float flownAt(float life) { return 1 - std::pow(1 - life, 3.0F); }

glm::vec3 anyDirection(Dice& dice) { return unitOr(dice.vector(), kUp); }

void addFire(std::vector<Particle>& particles, const Fire& fire, const Burst& burst, const BoundingSphere& sphere) {
  const auto age = static_cast<float>(burst.age);
  for (std::uint32_t i = 0; i < fire.sparks + fire.puffs; ++i) {
    Dice dice{burst.seed, i};
    const bool puff = i >= fire.sparks;
    const float life = age / (fire.seconds * (puff ? 0.6F : 1) * (0.35F + 0.65F * dice.next()));
    if (life >= 1) continue;
    const glm::vec3 direction = anyDirection(dice);
    const glm::vec3 way = direction * (sphere.radius * (puff ? 2.2F : fire.reach) * (0.25F + 0.75F * dice.next()));
    const float flown = flownAt(life);
    const float left = 1 - life;
    if (puff) {
      const float radius = sphere.radius * (0.25F + 0.55F * dice.next()) * (0.6F + 0.8F * flown);
      particles.push_back({sphere.center + way * flown, {}, radius, glowAt(0.85F * left) * (0.45F * left)});
    } else {
      const glm::vec3 streak = -way * std::min(flown, 0.02F + 0.25F * left * left * left);
      particles.push_back({sphere.center + way * flown, streak, 0.024F * sphere.radius, glowAt(left) * 2.5F});
    }
  }
}

/// Glints that whirl outward from a shell.
void addSparkle(std::vector<Particle>& particles, const Burst& burst, const BoundingSphere& sphere) {
  for (std::uint32_t i = 0; i < kGlints; ++i) {
    Dice dice{burst.seed, i};
    const float life = static_cast<float>(burst.age) / (kSparkleSeconds * (0.5F + 0.5F * dice.next()));
    if (life >= 1) continue;
    const glm::vec3 outward = anyDirection(dice);
    const glm::vec3 sideways = across(outward, dice.vector());
    const float flown = flownAt(life);
    const glm::vec3 way = outward * std::cos(1.3F * flown) + sideways * std::sin(1.3F * flown);
    const float twinkle = 0.6F + 0.4F * std::sin(25 * life + static_cast<float>(i));
    const float size = sphere.radius * (0.01F + 0.025F * std::pow(dice.next(), 3.0F));
    particles.push_back({.position = sphere.center + way * (sphere.radius * (0.7F + 0.7F * flown)),
                         .radius = size,
                         .color = (burst.color * 9.0F + 0.3F) * (twinkle * (1 - life))});
  }
}

}  // namespace

FrameLight flashLight(const glm::vec3& position, const Color& radiance, float range) {
  return {.position = position, .radiance = radiance, .strength = luminance(radiance), .range = range};
}

void addBurst(Frame& frame, const Burst& burst, const glm::vec3& center, float unit) {
  // Even a pebble's end is worth seeing.
  const BoundingSphere sphere{center, std::max(static_cast<float>(burst.radius), 0.5F * unit)};
  std::vector<Particle> particles;
  if (burst.kind == Burst::Kind::Sparkle) {
    addSparkle(particles, burst, sphere);
    return addParticles(frame, std::move(particles));
  }

  const bool hit = burst.kind == Burst::Kind::Hit;
  addFire(particles, hit ? kHit : burst.kind == Burst::Kind::Rubble ? kRubble : kExplosion, burst, sphere);
  if (const float flash = 1 - static_cast<float>(burst.age) / kFlashSeconds; flash > 0) {
    // Toward the eye, so that the surface that was struck neither cuts the flash nor is lit edge on.
    const glm::vec3 front = center - glm::vec3{limited(center / 2.0F, sphere.radius)};
    // A small core and a faint glow: one large bright particle would tone map to a flat white disc.
    particles.push_back({front, {}, sphere.radius * (0.5F + 0.5F * flash), glowAt(flash) * (1.5F * flash)});
    particles.push_back({front, {}, sphere.radius * 3, glowAt(flash) * (0.1F * flash)});
    frame.lights.push_back(flashLight(front, glowAt(flash) * 1.5F, 9 * sphere.radius));
  }
  addParticles(frame, std::move(particles));
}

}  // namespace orrery
