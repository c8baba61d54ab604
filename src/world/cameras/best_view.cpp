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
  const glm::dvec3 axis = around.graph().pose(std::get<ObjectIndex>(subject), around.now()).rotation * kUp;
  return glm::dot(axis, toLight) < -0.02 ? -axis : axis;
}

bool blocked(const Surroundings& around, const Move& sight) {
  return std::ranges::any_of(around.solids(), [&](const Obstacle& solid) {
    const double miss = glm::distance(nearestOnSegment(sight.from, sight.to, solid.to), solid.to);
    const bool holdsSubject = glm::distance(sight.from, solid.to) < solid.radius;
    return !holdsSubject && miss < 1.2 * solid.radius;
  });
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
    const Pose parent = around.graph().parentPose(light.parent, around.now());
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
  const double radius = std::max(graph.reach(subject), 1e-6);
  const Object* object = selectedObject(graph.scene(), subject);
  if (!object) return filling(radius, kSphereShare);
  const double distance = filling(radius, object->corona ? kCoronaShare : object->model ? kModelShare : kSphereShare);
  return object->rings ? std::max(distance, filling(radius * object->rings->outer, kRingShare)) : distance;
}

glm::dvec3 bestViewOffset(const Surroundings& around, const Selection& subject, double distance,
                          const glm::dvec3& preferred) {
  const glm::dvec3 center = around.position(subject);
  const glm::dvec3 wish = unitOr(preferred, -kForward);
  const glm::dvec3 toLight = towardLight(around, subject).value_or(wish);
  const glm::dvec3 up = upFor(around, subject, toLight);
  const glm::dquat frame = facing(-across(up, toLight), up);

  // Degrees around from the light and above the level, best first; each is tried on both sides.
  constexpr double kPlaces[][2] = {{48, 19}, {48, 50}, {95, 19}, {48, -35}, {0, 80}, {140, 19}};
  glm::dvec3 best = wish * distance;
  double bestScore = -std::numeric_limits<double>::infinity();
  for (const auto& place : kPlaces) {
    for (const double side : {1, -1}) {
      const glm::dvec3 offset = frame * Polar{glm::radians(place[0] * side), glm::radians(place[1]), distance}.offset();
      const double score = glm::dot(offset, wish);
      if (score <= bestScore || blocked(around, {center, center + offset * 1.2})) continue;
      best = offset;
      bestScore = score;
    }
    if (std::isfinite(bestScore)) break;
  }
  return best;
}

}  // namespace orrery
