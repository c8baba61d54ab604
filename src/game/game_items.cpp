#include "game/game_items.hpp"

#include <algorithm>

#include "game/burst_particles.hpp"
#include "world/dice.hpp"
#include "world/frame/items.hpp"

namespace orrery {
namespace {

constexpr Color kBoltColor{1, 0.06F, 0.03F};
// In radii of the ship.
constexpr float kBoltLength = 11;
constexpr float kBoltLightRange = 11;
/// A bolt is drawn as two streaks, which leave the wings this far out and close in on its path over that distance.
constexpr float kGunSpacing = 0.55F;
constexpr float kConvergence = 70;

constexpr std::uint32_t kChips = 7;

void addBolt(Frame& frame, const Bolt& bolt, float unit) {
  const glm::mat3 axes = glm::mat3_cast(bolt.rotation);
  const glm::vec3 head = bolt.position - frame.camera.eye;
  const auto flown = static_cast<float>(bolt.speed * bolt.age) / unit;
  const auto fade = static_cast<float>(1 - ramp(0.8 * Bolt::kSeconds, Bolt::kSeconds, bolt.age));

  std::vector<Particle> streaks;
  for (const float side : {-1.0F, 1.0F}) {
    const auto behind = [&](float back) {
      back = std::min(back, flown);
      const float apart = kGunSpacing * std::max(0.0F, 1 - (flown - back) / kConvergence);
      return head + axes * glm::vec3{side * apart, -0.35F * apart, back} * unit;
    };
    // It swells with distance, or it would soon be thinner than a pixel.
    const float width = unit * (0.032F + 0.0022F * flown);
    streaks.push_back({behind(0), behind(kBoltLength) - behind(0), 2.6F * width, kBoltColor * (2.5F * fade)});
    streaks.push_back({behind(0), behind(0.7F * kBoltLength) - behind(0), width, Color{9, 2.6F, 1.4F} * fade});
  }
  addParticles(frame, std::move(streaks));
  // They are the game, and no mere effect to switch off.
  frame.items.back().shownBy.reset();
  frame.lights.push_back(flashLight(head, (kBoltColor + 0.08F) * (2.5F * fade), kBoltLightRange * unit));
}

/// A tumbling piece of an asteroid, in one of its belt's shapes.
void addPiece(Frame& frame, const AsteroidId& origin, const BoundingSphere& sphere, double turned, Dice dice,
              const SceneGraph& graph) {
  const Belt& belt = graph.scene().belts[origin.belt];
  const auto& model = belt.shapes[static_cast<std::size_t>(dice.next() * static_cast<float>(belt.shapes.size()))];
  const glm::dquat start = rotationBy(glm::dvec3{dice.vector()} * kPi);
  const glm::mat3 rotation = glm::mat3_cast(rotationBy(glm::dvec3{dice.vector()} * turned) * start);
  const float scale = sphere.radius / model->bounds.radius;
  DrawItem& item = frame.items.emplace_back(
      DrawItem{.shape = ModelShape{model},
               .transform = {sphere.center - rotation * model->bounds.center() * scale, rotation, scale},
               .bounds = sphere,
               .material = belt.material});
  item.material.color *= graph.asteroids(origin.belt)->looks(origin.index).tint;
}

/// The small debris of an asteroid, which dwindles to nothing as it flies.
void addChips(Frame& frame, const Burst& burst, const glm::vec3& center, const SceneGraph& graph) {
  const auto left = static_cast<float>(1 - ramp(0.5 * Burst::kSeconds, Burst::kSeconds, burst.age));
  const auto radius = static_cast<float>(burst.radius);
  const auto spread = static_cast<float>(0.5 + 4.5 * closing(1.4, burst.age));
  for (std::uint32_t i = 0; i < kChips && left > 0; ++i) {
    Dice dice{burst.seed, 1000 + i};
    const BoundingSphere chip{center + dice.vector() * (radius * spread), radius * left * (0.1F + 0.2F * dice.next())};
    addPiece(frame, std::get<AsteroidId>(burst.anchor), chip, 7 * burst.age, dice, graph);
  }
}

}  // namespace

void addGameItems(Frame& frame, const Game& game, const Surroundings& around) {
  const auto placeOf = [&](const Selection& anchor, const glm::dvec3& offset) {
    return glm::vec3{around.position(anchor) + offset - frame.camera.eye};
  };
  const auto unit = static_cast<float>(around.unit());
  for (const Bolt& bolt : game.bolts()) addBolt(frame, bolt, unit);
  for (const Fragment& fragment : game.fragments()) {
    const BoundingSphere sphere{placeOf(fragment.origin, fragment.offset), static_cast<float>(fragment.radius())};
    addPiece(frame, fragment.origin, sphere, 1.2 * fragment.age, {fragment.id, 0}, around.graph());
  }
  for (const Burst& burst : game.bursts()) {
    const glm::vec3 center = placeOf(burst.anchor, burst.offset);
    addBurst(frame, burst, center, unit);
    if (burst.kind == Burst::Kind::Rubble) addChips(frame, burst, center, around.graph());
  }
}

void addGameSpecimens(Frame& frame, const Surroundings& around) {
  const Scene& scene = around.scene();
  const PlacedObject anywhere{.position = {0, 0, -10}};
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (around.isGone(scene.owner(i))) addObject(frame, scene.objects[i], anywhere, scene.owner(i));
  }
  for (const auto& [paint, name] : scene.repaints) {
    const std::optional<ObjectIndex> index = name.empty() && scene.player ? scene.player->ship : scene.find(name);
    if (!index) continue;
    Object painted = scene.objects[*index];
    painted.material = paint.over(painted.material);
    addObject(frame, painted, anywhere, *index);
  }
  if (!scene.player) return;
  for (const Belt& belt : scene.belts) {
    for (const auto& model : belt.shapes) {
      frame.items.push_back({.shape = ModelShape{model}, .bounds = {anywhere.position, 1}, .material = belt.material});
    }
  }
}

}  // namespace orrery
