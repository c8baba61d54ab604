#include "game/rubble.hpp"

#include <algorithm>

#include "world/dice.hpp"
#include "world/flight/carry_over.hpp"

namespace orrery {
namespace {

/// In radii of the ship. Anything smaller leaves no fragments.
constexpr double kLeastToSplit = 0.6;
constexpr int kPieces = 3;
/// Of the radius of the whole. The pieces start within it, so none can appear around the ship.
constexpr double kPieceSize = 0.54;
/// Radii of the whole a second, and the rate at which that speed dies away.
constexpr double kPartingSpeed = 1.5;
constexpr double kDrag = 0.9;

}  // namespace

void Rubble::step(double seconds, Surroundings& around) {
  std::erase_if(fragments_, [&](const Fragment& fragment) { return fragment.age + seconds >= Fragment::kSeconds; });
  std::vector<Obstacle> obstacles;
  for (Fragment& fragment : fragments_) {
    const Obstacle origin = around.obstacle(fragment.origin);
    const glm::dvec3 from = origin.from + fragment.offset;
    fragment.offset += fragment.velocity * seconds;
    approach(fragment.velocity, glm::dvec3{0}, kDrag, seconds);
    fragment.age += seconds;
    obstacles.push_back(
        {.from = from, .to = origin.to + fragment.offset, .radius = fragment.radius(), .debris = fragment.id});
  }
  around.setDebris(std::move(obstacles));
}

void Rubble::shatter(const Strike& strike, Surroundings& around, Bursts& bursts) {
  Fragment whole;
  if (const auto* asteroid = std::get_if<AsteroidId>(&strike.target)) {
    if (around.isGone(*asteroid)) return;
    around.remove(*asteroid);
    whole = {.origin = *asteroid, .fullRadius = around.graph().reach(*asteroid)};
  } else {
    const auto struck = std::ranges::find(fragments_, strike.fragment, &Fragment::id);
    if (struck == fragments_.end()) return;
    whole = *struck;
    fragments_.erase(struck);
  }
  bursts.add({.kind = Burst::Kind::Rubble, .anchor = whole.origin, .offset = whole.offset, .radius = whole.radius()});
  if (whole.radius() >= kLeastToSplit * around.unit()) split(whole);
}

void Rubble::split(const Fragment& whole) {
  Dice dice{whole.origin.index, whole.id};
  const glm::dvec3 axis = unitOr(dice.vector(), kUp);
  for (int i = 0; i < kPieces; ++i) {
    const glm::dvec3 outward = rotationBy(axis * (kTurn * i / kPieces)) * across(axis, kRight) * whole.radius();
    const double size = kPieceSize * (1 + 0.3 * (dice.next() - 0.5));
    fragments_.push_back({.origin = whole.origin,
                          .offset = whole.offset + outward * (1 - size),
                          .velocity = whole.velocity + outward * (kPartingSpeed * (0.7 + 0.6 * dice.next())),
                          .fullRadius = size * whole.radius(),
                          .id = ++lastId_});
  }
}

void Rubble::continueFrom(const Rubble& old, const Surroundings& from, Surroundings& to) {
  for (const AsteroidId& gone : from.goneAsteroids()) {
    const Selection same = namesake(gone, from, to);
    if (std::holds_alternative<AsteroidId>(same)) to.remove(same);
  }
  lastId_ = old.lastId_;
  for (const Fragment& fragment : old.fragments_) {
    const auto origin = findSelection(to.scene(), selectionName(from.scene(), fragment.origin));
    const auto* asteroid = origin ? std::get_if<AsteroidId>(&*origin) : nullptr;
    if (asteroid) fragments_.emplace_back(fragment).origin = *asteroid;
  }
  step(0, to);
}

}  // namespace orrery
