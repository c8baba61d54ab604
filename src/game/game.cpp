#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "game/behavior.hpp"

namespace orrery {
namespace {

constexpr Color kGoalSparkle{1, 0.7F, 0.25F};
/// In radii of the ship.
constexpr double kHitSize = 0.7;

}  // namespace

Game::Game(Surroundings& around) : fates_(around.scene().objects.size()), mission_{around.scene()} {
  for (ObjectIndex i = 0; i < fates_.size(); ++i) {
    const Object& object = around.scene().objects[i];
    if (!object.behaviors.empty()) actors_.push_back(i);
    if (object.solid == false && std::ranges::any_of(object.behaviors, &Behavior::stopsBolts)) targets_.push_back(i);
  }
  admit(nullptr, around);
}

template <class Act>
void Game::tell(ObjectIndex object, const Ship* ship, Surroundings& around, const Act& act) {
  Thing thing{*this, around, ship, object};
  for (const auto& behavior : around.scene().objects[object].behaviors) {
    if (!around.isGone(object)) act(*behavior, thing);
  }
}

void Game::step(double seconds, const Play& play, PilotedShip* player, Surroundings& around) {
  const Ship* ship = player ? &player->ship() : nullptr;
  message_.secondsLeft = std::max(0.0, message_.secondsLeft - seconds);
  bursts_.step(seconds);
  rewards_.step(seconds);
  if (ship && (play.flying || play.firing)) mission_.begin();

  const std::vector<ObjectIndex> spawned = std::exchange(spawning_, {});
  for (const ObjectIndex object : admit(ship, around)) Thing{*this, around, ship, object}.burst(Burst::Kind::Sparkle);
  stepBehaviors(seconds, ship, around);
  if (player) stepPlayer(seconds, play, *player, around);
  // They have spent this step moving to their new places, and must touch nothing on the way.
  for (const ObjectIndex object : spawned) setPresent(object, fates_[object] == Fate::Spawned, around);
}

void Game::stepPlayer(double seconds, const Play& play, PilotedShip& player, Surroundings& around) {
  const Ship* ship = &player.ship();
  for (const ObjectIndex object : actors_) {
    if (around.isGone(object) || !around.touches(ship->path(), ship->radius(), object)) continue;
    tell(object, ship, around, [](const Behavior& behavior, Thing& thing) { behavior.onTouch(thing); });
  }
  for (const Strike& each : laser_.step(seconds, play.firing, *ship, around, targets_)) strike(each, *ship, around);
  for (const Goal* goal : mission_.step(play.touring ? 0 : seconds, *ship, around)) {
    give(goal->reward, kGoalSparkle, *ship);
  }
  const Player speeds = rewards_.over(*around.scene().player);
  player.setSpeeds(speeds.speed, speeds.boost);
}

void Game::settle(const Ship* ship, Surroundings& around) {
  admit(ship, around);
  stepBehaviors(0, ship, around);
}

std::vector<ObjectIndex> Game::admit(const Ship* ship, Surroundings& around) {
  std::vector<ObjectIndex> arrivals;
  for (const ObjectIndex object : actors_) {
    if (fates_[object] != Fate::Undecided) continue;
    const Thing thing{*this, around, ship, object};
    const bool held =
        std::ranges::any_of(thing.object().behaviors, [&](const auto& behavior) { return behavior->holdsBack(thing); });
    if (held == around.isGone(object)) continue;
    if (held) {
      around.remove(object);
    } else {
      around.restore(object);
      arrivals.push_back(object);
    }
  }
  return arrivals;
}

void Game::stepBehaviors(double seconds, const Ship* ship, Surroundings& around) {
  paints_.clear();
  changing_ = false;
  for (const ObjectIndex object : actors_) {
    tell(object, ship, around, [&](const Behavior& behavior, Thing& thing) { behavior.onStep(thing, seconds); });
  }
}

void Game::strike(const Strike& strike, const Ship& ship, Surroundings& around) {
  const auto* object = std::get_if<ObjectIndex>(&strike.target);
  if (!object) return rubble_.shatter(strike, around, bursts_);
  bursts_.add({.kind = Burst::Kind::Hit,
               .anchor = *object,
               .offset = strike.point - around.position(*object),
               .radius = kHitSize * ship.radius()});
  tell(*object, &ship, around, [](const Behavior& behavior, Thing& thing) { behavior.onHit(thing); });
}

void Game::setPresent(ObjectIndex object, bool present, Surroundings& around) {
  fates_[object] = present ? Fate::Spawned : Fate::Removed;
  changing_ = true;
  if (present) {
    around.restore(object);
  } else {
    around.remove(object);
  }
}

void Game::give(const Reward& reward, const Color& sparkle, const Ship& ship) {
  rewards_.add(reward);
  post(reward.message);
  bursts_.add({.kind = Burst::Kind::Sparkle, .anchor = ship.player().ship, .radius = ship.radius(), .color = sparkle});
}

void Game::post(const std::string& text) {
  // Long enough to read while flying.
  if (!text.empty()) message_ = {text, 2.5 + 0.06 * static_cast<double>(text.size())};
}

void Game::continueFrom(const Game& old, const Surroundings& from, Surroundings& to) {
  std::map<std::string_view, ObjectIndex> indices;
  for (ObjectIndex i = 0; i < fates_.size(); ++i) {
    if (to.scene().objects[i].kind != ObjectKind::Part) indices.emplace(to.scene().objects[i].name, i);
    // Settling the new game may have decided something.
    if (std::exchange(fates_[i], Fate::Undecided) == Fate::Removed) to.restore(i);
  }
  const auto same = [&](ObjectIndex object) -> std::optional<ObjectIndex> {
    const auto found = indices.find(from.scene().objects[object].name);
    if (found == indices.end() || to.graph().movesWithPlayer(found->second) != from.graph().movesWithPlayer(object)) {
      return std::nullopt;
    }
    return found->second;
  };

  for (ObjectIndex i = 0; i < old.fates_.size(); ++i) {
    if (old.fates_[i] == Fate::Undecided) continue;
    if (const auto object = same(i)) setPresent(*object, old.fates_[i] == Fate::Spawned, to);
  }
  memory_.clear();
  for (const auto& [key, value] : old.memory_) {
    if (const auto object = same(key.first)) memory_[{*object, key.second}] = value;
  }
  for (const auto& [index, pose] : from.now().moved) {
    const auto object = same(index);
    if (object && !to.scene().objects[*object].behaviors.empty()) to.move(*object, pose);
  }
  mission_.continueFrom(old.mission_);
  rubble_.continueFrom(old.rubble_, from, to);
  rewards_ = old.rewards_;
  message_ = old.message_;
  bursts_ = {};
  admit(nullptr, to);
}

void Game::repaint(ObjectIndex object, const Scene& scene, Material& material) const {
  const auto [first, last] = paints_.equal_range(object);
  for (auto paint = first; paint != last; ++paint) material = paint->second->over(std::move(material));
  if (scene.player && scene.player->ship == object) material = rewards_.over(std::move(material));
}

bool Game::busy() const {
  return changing_ || !bolts().empty() || !bursts().empty() || !fragments().empty() || message_.secondsLeft > 0 ||
         rewards_.anyRunsOut();
}

}  // namespace orrery
