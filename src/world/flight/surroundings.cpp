#include "world/flight/surroundings.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "world/motion/belt_flow.hpp"

namespace orrery {
namespace {

/// The least sphere of influence, in radii of its body.
constexpr double kInfluenceRadii = 4;
constexpr double kMostQueries = 32;

/// A body's sphere of influence also takes in its belts, and the place where the player's ship starts.
double influenceOf(const SceneGraph& graph, ObjectIndex index) {
  const Scene& scene = graph.scene();
  if (scene.objects[index].kind == ObjectKind::Ship) return 0;
  double radius = kInfluenceRadii * graph.reach(index);
  for (std::size_t belt = 0; belt < scene.belts.size(); ++belt) {
    if (scene.belts[belt].parent == index) radius = std::max(radius, graph.asteroids(belt)->reach());
  }
  if (scene.player) {
    const Object& ship = scene.objects[scene.player->ship];
    if (ship.parent == index) radius = std::max(radius, 1.25 * glm::length(ship.position));
  }
  return radius;
}

Move seenFrom(const glm::dvec3& origin, const Move& line) { return {line.from - origin, line.to - origin}; }

/// Whether a line comes this near to the origin.
bool passesWithin(const Move& line, double distance) {
  const glm::dvec3 closest = nearestOnSegment(line.from, line.to, glm::dvec3{0});
  return glm::dot(closest, closest) < distance * distance;
}

}  // namespace

Surroundings::Surroundings(const SceneGraph& graph, const Moment& moment)
    : graph_{&graph}, before_{moment}, now_{moment}, positions_(graph.scene().objects.size()) {
  for (ObjectIndex i = 0; i < positions_.size(); ++i) {
    if (scene().owner(i) != i || graph.movesWithPlayer(i) || graph.reach(i) == 0) continue;
    solids_.push_back(obstacle(i));
    influences_.push_back(influenceOf(graph, i));
    extent_ = std::max(extent_, glm::length(solids_.back().to) + solids_.back().radius);
  }
  for (std::size_t belt = 0; belt < scene().belts.size(); ++belt) {
    const glm::dvec3 center = graph.beltCenter(belt, moment);
    beltCenters_.push_back({center, center});
    extent_ = std::max(extent_, glm::length(center) + graph.asteroids(belt)->reach());
  }
  if (const auto& player = scene().player) {
    unit_ = graph.reach(player->ship);
  } else if (!solids_.empty()) {
    unit_ = std::ranges::min(solids_, {}, &Obstacle::radius).radius;
  }
  extent_ = std::max(extent_, 100 * unit_);
}

void Surroundings::advanceTo(double time) {
  before_ = now_;
  now_.time = time;
  for (Obstacle& solid : solids_) {
    const ObjectIndex index = std::get<ObjectIndex>(solid.id);
    const auto parent = scene().objects[index].parent;
    // Unless the parent is a part, it is a solid whose position is known by now, and no rotation is needed.
    const bool known = parent && scene().objects[*parent].kind != ObjectKind::Part;
    positions_[index] =
        (known ? positions_[*parent] : graph_->parentPose(parent, now_).position) + graph_->offset(index, time);
    solid.from = solid.to;
    solid.to = positions_[index];
  }
  for (std::size_t belt = 0; belt < beltCenters_.size(); ++belt) {
    beltCenters_[belt] = {beltCenters_[belt].to, graph_->beltCenter(belt, now_)};
  }
}

Obstacle Surroundings::obstacle(const Selection& selection) const {
  const Object* object = selectedObject(scene(), selection);
  return {.id = selection,
          .from = graph_->position(selection, before_),
          .to = position(selection),
          .radius = graph_->reach(selection),
          .loose = object && !object->isSphere()};
}

double Surroundings::gap(const glm::dvec3& point) const {
  double least = std::numeric_limits<double>::infinity();
  for (const Obstacle& solid : solids_)
    least = std::min(least, std::abs(glm::distance(point, solid.to) - solid.radius));
  return least;
}

std::vector<Obstacle> Surroundings::along(const Move& move, double margin) const {
  std::vector<Obstacle> found;
  for (const Obstacle& solid : solids_) {
    if (passesWithin({move.from - solid.from, move.to - solid.to}, solid.radius + margin)) found.push_back(solid);
  }
  for (std::size_t belt = 0; belt < beltCenters_.size(); ++belt) {
    // Seen from the asteroids, which then stand still at the step's end, the move began upstream or downstream.
    const Move& center = beltCenters_[belt];
    const glm::dvec3 from = flowed(scene().belts[belt], move.from - center.from, now_.time - before_.time);
    addAsteroids(belt, {from, move.to - center.to}, margin, found);
  }
  return found;
}

std::vector<Obstacle> Surroundings::beside(const Move& line, double margin) const {
  std::vector<Obstacle> found;
  for (const Obstacle& solid : solids_) {
    if (passesWithin(seenFrom(solid.to, line), solid.radius + margin)) found.push_back(solid);
  }
  for (std::size_t belt = 0; belt < beltCenters_.size(); ++belt) {
    addAsteroids(belt, seenFrom(beltCenters_[belt].to, line), std::min(margin, 2 * scene().belts[belt].size.y), found);
  }
  return found;
}

void Surroundings::addAsteroids(std::size_t belt, const Move& line, double margin, std::vector<Obstacle>& found) const {
  const Belt& shape = scene().belts[belt];
  const AsteroidField& asteroids = *graph_->asteroids(belt);
  const Move& center = beltCenters_[belt];
  // A chain of small spheres holds far fewer asteroids than one sphere around a long move.
  const double length = glm::distance(line.from, line.to);
  const int links =
      length <= 4 * margin ? 1 : static_cast<int>(std::min(std::ceil(length / (4 * margin)), kMostQueries));
  const double radius = margin + length / (2 * links);
  std::unordered_set<std::uint32_t> seen;
  for (int link = 0; link < links; ++link) {
    const glm::dvec3 middle = glm::mix(line.from, line.to, (link + 0.5) / links);
    if (BeltPlace{shape, middle}.outside > radius + shape.size.y) continue;
    asteroids.forEachWithin(middle, radius, now_.time, [&](const Asteroid& asteroid) {
      const Selection id = AsteroidId{belt, asteroid.index};
      if (!passesWithin(seenFrom(asteroid.position, line), asteroid.radius + margin)) return;
      if (links > 1 && !seen.insert(asteroid.index).second) return;
      found.push_back({.id = id,
                       .from = center.from + asteroids.asteroid(asteroid.index, before_.time).position,
                       .to = center.to + asteroid.position,
                       .radius = asteroid.radius});
    });
  }
}

Selection Surroundings::nearestBody(const glm::dvec3& point) const {
  Selection nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const Obstacle& solid : solids_) {
    const double gap = glm::distance(point, solid.to) - solid.radius;
    if (gap >= least || selectedObject(scene(), solid.id)->kind != ObjectKind::Body) continue;
    least = gap;
    nearest = solid.id;
  }
  return nearest;
}

}  // namespace orrery
