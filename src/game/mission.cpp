#include "game/mission.hpp"

#include <algorithm>
#include <limits>

namespace orrery {
namespace {

/// Unless a goal gives a distance, the ship must come this many of its radii from the thing's bounding sphere.
constexpr double kReachRadii = 3;

bool reached(const Goal& goal, ObjectIndex object, const Ship& ship, const Surroundings& around) {
  if (goal.slowerThan && glm::length(ship.velocity()) > *goal.slowerThan) return false;
  const Obstacle thing = around.obstacle(object);
  const Move& path = ship.path();
  // The whole of the step counts, so that no speed can skip the goal.
  const double nearest = glm::length(nearestOnSegment(path.from - thing.from, path.to - thing.to, glm::dvec3{0}));
  return nearest <= goal.distance.value_or(thing.radius + kReachRadii * ship.radius());
}

}  // namespace

Mission::Mission(const Scene& scene) : scene_{&scene}, done_(scene.goals.size()) {
  for (const Object& object : scene.objects) {
    if (!object.counter.empty()) counters_[object.counter] = 0;
  }
}

void Mission::raise(const std::string& counter) {
  if (!counter.empty()) ++counters_[counter];
}

std::uint32_t Mission::count(const std::string& counter) const {
  const auto found = counters_.find(counter);
  return found == counters_.end() ? 0 : found->second;
}

std::vector<const Goal*> Mission::step(double seconds, const Ship& ship, const Surroundings& around) {
  if (begun_ && next()) seconds_ += seconds;
  std::vector<const Goal*> completed;
  for (std::size_t i = 0; i < done_.size(); ++i) {
    if (done_[i]) continue;
    const Goal& goal = scene_->goals[i];
    // A place counts only in its turn, or "return to the base" would be done before the ship had left.
    done_[i] =
        goal.reach ? &goal == next() && reached(goal, *goal.reach, ship, around) : count(goal.counter) >= goal.count;
    if (done_[i]) completed.push_back(&goal);
  }
  return completed;
}

void Mission::continueFrom(const Mission& old) {
  begun_ = old.begun_;
  seconds_ = old.seconds_;
  for (auto& [name, value] : counters_) value = old.count(name);
  std::multimap<std::string_view, bool> before;
  for (std::size_t i = 0; i < old.done_.size(); ++i) before.emplace(old.scene_->goals[i].text, old.done_[i]);
  for (std::size_t i = 0; i < done_.size(); ++i) {
    const Goal& goal = scene_->goals[i];
    const auto same = before.lower_bound(goal.text);
    if (same == before.end() || same->first != goal.text) continue;
    done_[i] = same->second && (goal.reach || count(goal.counter) >= goal.count);
    before.erase(same);
  }
}

const Goal* Mission::next() const {
  const auto first = std::find(done_.begin(), done_.end(), false);
  return first == done_.end() ? nullptr : &scene_->goals[static_cast<std::size_t>(first - done_.begin())];
}

Selection Mission::target(const Surroundings& around) const {
  const Goal* goal = next();
  if (!goal) return {};
  if (goal->reach) return *goal->reach;
  Selection nearest;
  double least = std::numeric_limits<double>::infinity();
  for (ObjectIndex i = 0; i < scene_->objects.size(); ++i) {
    if (scene_->objects[i].counter != goal->counter || around.isGone(i)) continue;
    const double distance = glm::distance(around.position(i), around.now().player.position);
    if (distance >= least) continue;
    least = distance;
    nearest = i;
  }
  return nearest;
}

}  // namespace orrery
