#include "world/cameras/best_view.hpp"

#include <algorithm>
#include <limits>

namespace orrery {
namespace {

/// The share of the picture's height that a thing's bounds fill. Rings lie across the picture, and fit one of 4:3.
constexpr double kSphereShare = 0.68;
constexpr double kModelShare = 0.85;
constexpr double kRingShare = 1.25;
constexpr double kCoronaShare = 0.42;

/// Above the plane of a planet's rings on their lit side, and otherwise the world's up.
glm::dvec3 upFor(const Surroundings& around, const Selection& subject, const glm::dvec3& toLight) {
  const Object* object = selectedObject(around.scene(), subject);
  if (!object || !object->rings) return kUp;
  const glm::dvec3 axis = around.pose(std::get<ObjectIndex>(subject)).rotation * kUp;
  return glm::dot(axis, toLight) < -0.02 ? -axis : axis;
}

bool blocked(const Surroundings& around, const Selection& subject, const Move& sight) {
  const double reach = around.graph().reach(subject);
  std::vector<Obstacle> others = around.objectsBeside(sight, glm::length(sight.travel()));
  std::erase_if(others, [&](const Obstacle& other) {
    return other.id == subject || (!other.hull && glm::distance(sight.from, other.to) < other.radius);
  });
  for (Obstacle& other : others) other.pad(other.hull ? reach / 2 : other.radius / 5);
  return !isClear(sight, 0, others);
}

}  // namespace

std::optional<glm::dvec3> towardLight(const Surroundings& around, const Selection& subject) {
  const glm::dvec3 center = around.position(subject);
  std::optional<glm::dvec3> toward;
  float strongest = 0;
  for (const Light& light : around.scene().lights) {
    const float strength = light.intensity * luminance(light.color);
    // A light with a range is a lamp on something nearby, and no key light.
    if (strength <= strongest || light.range) continue;
    if (light.parent && around.graph().movesWithPlayer(*light.parent)) continue;
    const Pose parent = light.parent ? around.pose(*light.parent) : Pose{};
    const bool directional = light.kind == LightKind::Directional;
    const glm::dvec3 offset =
        directional ? parent.rotation * -light.direction : parent.worldFromLocal(light.position) - center;
    if (!directional && glm::length(offset) <= around.graph().reach(subject)) continue;
    strongest = strength;
    toward = unitOr(offset, kUp);
  }
  return toward;
}

double viewingDistance(const SceneGraph& graph, const Selection& subject, double fov) {
  const auto filling = [&](double radius, double share) {
    return radius / std::sin(std::atan(share * std::tan(glm::radians(fov) / 2)));
  };
  const double radius = std::max(graph.reach(subject), kLeastLength);
  const Object* object = selectedObject(graph.scene(), subject);
  if (!object) return filling(radius, kSphereShare);
  const double distance = filling(radius, object->corona ? kCoronaShare : object->model ? kModelShare : kSphereShare);
  return object->rings ? std::max(distance, filling(radius * object->rings->outer, kRingShare)) : distance;
}

glm::dvec3 bestViewOffset(const Surroundings& around, const Selection& subject, double distance,
                          const glm::dvec3& preferred, double fromLight) {
  const glm::dvec3 center = around.position(subject);
  const glm::dvec3 wish = unitOr(preferred, -kForward);
  const glm::dvec3 toLight = towardLight(around, subject).value_or(wish);
  const glm::dvec3 up = upFor(around, subject, toLight);
  const glm::dquat frame = facing(-across(up, toLight), up);

  // Degrees around from the light and above the level, best first; each is tried on both sides.
  const double places[][2] = {{fromLight, 19}, {fromLight, 50}, {95, 19}, {fromLight, -35}, {0, 80}, {140, 19}};
  glm::dvec3 best = wish * distance;
  double bestScore = -std::numeric_limits<double>::infinity();
  for (const auto& place : places) {
    for (const double side : {1, -1}) {
      const glm::dvec3 offset = frame * Polar{glm::radians(place[0] * side), glm::radians(place[1]), distance}.offset();
      const double score = glm::dot(offset, wish);
      if (score <= bestScore || blocked(around, subject, {center, center + offset * 1.2})) continue;
      best = offset;
      bestScore = score;
    }
    if (std::isfinite(bestScore)) break;
  }
  return best;
}

glm::dvec3 overview(const Surroundings& around, const glm::dvec3& center, double fov) {
  double radius = around.unit();
  for (const Obstacle& body : around.bodies()) radius = std::max(radius, glm::distance(body.to, center) + body.radius);
  for (std::size_t belt = 0; belt < around.beltCenters().size(); ++belt) {
    radius = std::max(radius,
                      glm::distance(around.beltCenters()[belt].to, center) + around.graph().asteroids(belt)->reach());
  }
  return Polar{.elevation = 0.35, .distance = 1.1 * radius / std::sin(glm::radians(fov) / 2)}.offset();
}

Selection nearestToMiddle(const Surroundings& around, const Camera& camera) {
  if (around.bodies().empty()) return {};
  const auto angleThenDistance = [&](const Obstacle& body) {
    const glm::dvec3 seen = glm::conjugate(camera.orientation) * (body.to - camera.eye);
    const double distance = glm::length(seen);
    // Seen from within its bounds, as a floor or a hall is, a thing would cover every middle.
    const double angularRadius = distance > body.radius ? std::asin(body.radius / distance) : 0;
    return std::pair{std::max(0.0, std::atan2(std::hypot(seen.x, seen.y), -seen.z) - angularRadius), distance};
  };
  return std::ranges::min(around.bodies(), {}, angleThenDistance).id;
}

}  // namespace orrery
