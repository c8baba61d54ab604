#include "scene/rule_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scene/repaint.hpp"

namespace orrery {
namespace {

constexpr std::size_t kMostGoals = 1000;

std::string readNonEmpty(Table& table, std::string_view key) {
  std::string text;
  if (table.read(key, text) && text.empty()) table.fail(key, "it cannot be empty");
  return text;
}

/// Of every object, in the scene's order.
std::vector<std::string_view> listOf(const Scene& scene, std::string Object::*text) {
  std::vector<std::string_view> list;
  list.reserve(scene.objects.size());
  for (const Object& object : scene.objects) list.emplace_back(object.*text);
  return list;
}

}  // namespace

std::vector<BehaviorReader>& behaviorReaders() {
  static std::vector<BehaviorReader> readers;
  return readers;
}

void RuleReader::readBehaviors(Table& table, Object& object) {
  object_ = &object;
  object.counter = readNonEmpty(table, "counter");
  for (const BehaviorReader read : behaviorReaders()) {
    const std::size_t first = repaints_.size();
    const std::shared_ptr<const Behavior> behavior = read(table, *this);
    for (std::size_t i = first; i < repaints_.size(); ++i) repaints_[i].second = behavior.get();
    if (behavior) object.behaviors.push_back(behavior);
  }
  object_ = nullptr;
}

Repaint RuleReader::repaint(Table& table) {
  Repaint paint = readRepaint(table, assets_);
  if (!paint.keys.empty()) repaints_.emplace_back(paint, nullptr);
  return paint;
}

Reward RuleReader::reward(Table& table) {
  Reward reward;
  table.read("speed", reward.speed, kPositive);
  table.read("boost", reward.boost, kPositive);
  table.read("seconds", reward.seconds, kPositive);
  table.read("message", reward.message);
  reward.paint = readRepaint(table, assets_);
  if (!reward.paint.keys.empty()) playerRepaints_.push_back(reward.paint);
  return reward;
}

std::string RuleReader::counter(Table& table) {
  std::string name = readNonEmpty(table, "counter");
  if (!name.empty()) counters_.emplace_back(name, table.placeOf("counter"));
  return name;
}

Goal RuleReader::readGoal(Table& table, const Scene& scene) {
  table.require("text");
  Goal goal{.text = readNonEmpty(table, "text"), .counter = counter(table)};
  if (!table.read("count", goal.count, kPositive) && !goal.counter.empty()) {
    goal.count = static_cast<std::uint32_t>(std::ranges::count(scene.objects, goal.counter, &Object::counter));
  }
  if (const std::string name = readNonEmpty(table, "reach"); !name.empty()) {
    goal.reach = scene.find(name);
    if (!goal.reach) {
      table.fail("reach", fmt::format("no body, ship or part is named '{}'{}", name,
                                      suggestion(name, listOf(scene, &Object::name))));
    }
    if (scene.player && scene.owner(*goal.reach) == scene.player->ship) {
      table.fail("reach", "that is the player's own ship");
    }
    if (!goal.counter.empty()) table.fail("reach", "a goal has 'counter' or 'reach', not both");
    if (table.has("count")) table.fail("count", "it goes with 'counter', not with 'reach'");
  } else {
    table.require("counter");
  }
  table.read("distance", goal.distance, kPositive);
  table.read("slower_than", goal.slowerThan, kPositive);
  for (const std::string_view key : {"distance", "slower_than"}) {
    if (table.has(key) && !goal.counter.empty()) table.fail(key, "it goes with 'reach', not with 'counter'");
  }
  table.nested("reward", [&](Table& keys) { goal.reward = reward(keys); });
  return goal;
}

void RuleReader::readGoals(Table& root, Scene& scene) {
  root.each("goal", kMostGoals, [&](Table& table) { scene.goals.push_back(readGoal(table, scene)); });

  const std::vector<std::string_view> known = listOf(scene, &Object::counter);
  for (const auto& [name, place] : counters_) {
    if (std::ranges::find(known, name) != known.end()) continue;
    place.fail(fmt::format("no body or ship has the counter '{}'{}", name, suggestion(name, known)));
  }

  std::map<const Behavior*, std::string> owners;
  for (const Object& object : scene.objects) {
    for (const auto& behavior : object.behaviors) owners.emplace(behavior.get(), object.name);
  }
  for (const auto& [paint, behavior] : repaints_) scene.repaints.push_back({paint, owners[behavior]});
  for (const Repaint& paint : playerRepaints_) scene.repaints.push_back({paint, ""});
}

}  // namespace orrery
