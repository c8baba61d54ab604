#include "world/flight/autopilot.hpp"

#include <algorithm>

#include "world/cameras/best_view.hpp"
#include "world/flight/detour.hpp"

namespace orrery {
namespace {

constexpr double kCruiseSeconds = 6;
/// Per second. The velocity follows four times as fast as the distance closes, which is critical damping.
constexpr double kResponse = 6;
constexpr double kApproach = kResponse / 4;
/// The speed is held to this many times the room that there is, a second.
constexpr double kCaution = 2.5;
constexpr double kTurnResponse = 2.6;
constexpr double kMostTurnRate = 1.9;
constexpr double kAsteroidLookahead = 0.7;
/// From the ship's center to the triangles that it plans to pass, in its radii.
constexpr double kHullBerth = 1.4;

/// A way to go, and how far it is to the obstacle that it skirts, or else to the goal.
struct Course {
  glm::dvec3 direction;
  double room;
};

/// The radius to keep outside of. It takes in a planet's rings, unless the trip begins or ends among them.
double berth(const Obstacle& obstacle, const Move& trip, const Ship& ship, const Scene& scene) {
  const Object* object = selectedObject(scene, obstacle.id);
  const double least = 1.05 * obstacle.radius + 1.8 * ship.radius();
  const double wide = obstacle.radius * (object && object->rings ? 1.1 * object->rings->outer : 1.4);
  const double wanted = std::max(least, std::min(wide, glm::distance(trip.from, obstacle.to)));
  return std::min(wanted, 0.97 * glm::distance(trip.to, obstacle.to));
}

/// Straight along the trip or, if that is blocked, along the tangent to the nearest obstacle in the way.
Course skirt(const Move& trip, std::span<const Obstacle> obstacles, const Ship& ship, const Scene& scene) {
  const glm::dvec3 straight = unitOr(trip.to - trip.from, kForward);
  Course course{straight, glm::distance(trip.from, trip.to)};
  for (const Obstacle& obstacle : obstacles) {
    const double radius = berth(obstacle, trip, ship, scene);
    const glm::dvec3 inward = unitOr(obstacle.to - trip.from, kUp);
    const double distance = glm::distance(obstacle.to, trip.from);
    const double miss = glm::distance(nearestOnSegment(trip.from, trip.to, obstacle.to), obstacle.to);
    if (miss >= radius || glm::dot(inward, straight) <= 0 || distance - obstacle.radius >= course.room) continue;
    // From within the berth there is no tangent, so it veers outward.
    const double angle = distance > radius ? std::asin(radius / distance) : kPi / 2 + (1 - distance / radius);
    course = {inward * std::cos(angle) + across(inward, straight) * std::sin(angle), distance - obstacle.radius};
  }
  return course;
}

/// Whether a trip begins or ends within the bounds of a model, so that there is no going around those.
bool entersModel(const Move& trip, const Obstacle& body, const Ship& ship, const SceneGraph& graph) {
  const double nearest = std::min(glm::distance(trip.from, body.to), glm::distance(trip.to, body.to));
  if (nearest > body.radius + ship.radius()) return false;
  return std::ranges::any_of(graph.piecesOf(std::get<ObjectIndex>(body.id)),
                             [&](ObjectIndex piece) { return graph.scene().objects[piece].model != nullptr; });
}

/// Around the bodies first, and then around whatever lies just ahead on that course.
Course plot(const Move& trip, const Ship& ship, const Surroundings& around) {
  const SceneGraph& graph = around.graph();
  std::vector<Obstacle> bodies = around.bodies();
  std::erase_if(bodies, [&](const Obstacle& body) {
    const auto pieces = graph.piecesOf(std::get<ObjectIndex>(body.id));
    const bool solid = std::ranges::any_of(pieces, [&](ObjectIndex piece) { return graph.isSolid(piece); });
    return !solid || entersModel(trip, body, ship, graph);
  });
  const Course wide = skirt(trip, bodies, ship, around.scene());
  const double lookahead = std::min(wide.room, 6 * ship.radius() + kAsteroidLookahead * glm::length(ship.velocity()));
  const Move stretch{trip.from, trip.from + wide.direction * lookahead};
  std::vector<Obstacle> ahead = around.beside(stretch, 2 * ship.radius());
  std::erase_if(ahead, [&](const Obstacle& obstacle) { return ship.isGrit(obstacle) || obstacle.hull; });
  const Course close = skirt(stretch, ahead, ship, around.scene());
  return close.room < lookahead * 0.999 ? close : wide;
}

}  // namespace

Autopilot::Autopilot(const Selection& target, double fov, const Ship& ship, const Surroundings& around)
    : target_{target} {
  const glm::dvec3 fromTarget = ship.position() - around.position(target);
  const double distance = viewingDistance(around.graph(), target, fov) + 3 * ship.radius();
  offset_ = bestViewOffset(around, target, distance, fromTarget, kRakingLight);
  up_ = kUp + 0.7 * towardLight(around, target).value_or(kUp);
  cruise_ = std::max(ship.player().boost, (glm::length(fromTarget) + distance) / kCruiseSeconds);
}

glm::dvec3 Autopilot::goal(const Ship& ship, const Surroundings& around) const {
  const glm::dvec3 place = around.position(target_) + offset_;
  std::vector<Obstacle> obstacles = around.at(place, 6 * ship.radius());
  std::erase_if(obstacles, [&](const Obstacle& obstacle) { return ship.isGrit(obstacle); });
  return pushedOut(place, 1.5 * ship.radius(), obstacles, interiorFrom(ship.position(), obstacles));
}

glm::dvec3 Autopilot::nextStop(const Move& trip, const Ship& ship, const Surroundings& around) {
  std::vector<Obstacle> solids;
  for (const Obstacle& body : around.bodies()) {
    if (!entersModel(trip, body, ship, around.graph())) continue;
    for (const Obstacle& solid : around.solidsOf(std::get<ObjectIndex>(body.id))) solids.push_back(solid);
  }
  const double radius = kHullBerth * ship.radius();
  if (waypoint_) {
    // It is held to, with less room to spare, so that the search is not repeated at every step.
    const glm::dvec3 place = around.position(waypoint_->model) + waypoint_->offset;
    const bool reached = glm::distance(trip.from, place) < ship.radius() / 2;
    if (!reached && !isClear(trip, 1.5 * radius, solids) && isClear({trip.from, place}, ship.radius(), solids)) {
      return place;
    }
    waypoint_.reset();
  }
  if (isClear(trip, 1.1 * ship.radius(), solids)) return trip.to;
  const std::optional<glm::dvec3> place = detour(trip, radius, solids);
  if (place) waypoint_ = {solids[0].id, *place - around.position(solids[0].id)};
  return place.value_or(trip.to);
}

Helm Autopilot::helm(double seconds, const Ship& ship, const Surroundings& around) {
  // The target has taken this step already, and the ship will be carried after it.
  const Move trip{ship.position() + around.obstacle(target_).travel(), goal(ship, around)};
  const double distance = glm::distance(trip.from, trip.to);
  const Move leg{trip.from, nextStop(trip, ship, around)};
  const Course course = plot(leg, ship, around);

  // The nose swings from the course to the target on the way in.
  const double settling = 1 - ramp(0.15, 1.5, distance / (glm::length(offset_) + ship.player().speed / 2));
  const glm::dvec3 toTarget = unitOr(around.position(target_) - trip.from, kForward);
  const glm::dvec3 nose = unitOr(glm::mix(course.direction, toTarget, settling), toTarget);
  const glm::dvec3 error = axisAngleOf(glm::inverse(ship.heading()) * facing(nose, up_));
  const double aligned = ramp(0.2, 0.95, glm::dot(ship.heading() * kForward, nose));

  const double room = std::min(course.room, around.gap(trip.from));
  const double speed = aligned * std::min({cruise_, ship.player().speed + kCaution * room,
                                           glm::length(leg.travel()) * std::min(kApproach, 0.5 / seconds)});
  const double forward = std::max(0.0, glm::dot(course.direction, nose)) * speed;
  return {.velocity = course.direction * speed,
          .spin = limited(error * std::min(kTurnResponse, 0.5 / seconds), kMostTurnRate),
          .response = kResponse,
          .throttle = std::min(1.0, forward / ship.player().speed) + std::min(1.0, forward / ship.player().boost),
          .escort = target_};
}

bool Autopilot::arrived(const Ship& ship, const Surroundings& around) const {
  const double tolerance = 0.03 * glm::length(offset_) + ship.radius();
  const glm::dvec3 toTarget = unitOr(around.position(target_) - ship.position(), kForward);
  return glm::distance(ship.position(), goal(ship, around)) < tolerance && glm::length(ship.velocity()) < tolerance &&
         glm::dot(ship.heading() * kForward, toTarget) > std::cos(glm::radians(2.0));
}

}  // namespace orrery
