#include "ui/hud/sighting.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace orrery {

std::optional<Disc> discOf(const Camera& camera, const glm::dvec3& offset, double radius, glm::vec2 picture) {
  const glm::dvec3 view = glm::conjugate(camera.orientation) * offset;
  const double depth = -view.z;
  if (depth <= radius) return std::nullopt;
  // Off the axis a sphere's outline is an ellipse, whose long axis spans tan(t - a) to tan(t + a) for a sphere at
  // angle t with angular radius a. Their mean and half their difference reduce to these.
  const double focal = picture.y / 2 / std::tan(glm::radians(camera.fov) / 2);
  const double perUnit = focal / (depth * depth - radius * radius);
  return Disc{.center = picture / 2.0F + glm::vec2{glm::dvec2{view.x, -view.y} * depth * perUnit},
              .radius = static_cast<float>(radius * std::sqrt(glm::dot(view, view) - radius * radius) * perUnit)};
}

glm::vec2 bearingOf(const Camera& camera, const glm::dvec3& offset) {
  const glm::dvec3 view = glm::conjugate(camera.orientation) * offset;
  const glm::dvec2 across{view.x, -view.y};
  return glm::length(across) > 0 ? glm::vec2{glm::normalize(across)} : glm::vec2{0, 1};
}

bool behindPlanet(const Scene& scene, std::span<const PlacedObject> placed, ObjectIndex object) {
  const glm::dvec3 target = placed[object].position;
  const double distance = glm::length(target);
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (i == object || !scene.objects[i].isSphere()) continue;
    const glm::dvec3 center = placed[i].position;
    const double along = glm::dot(center, target) / distance;
    const double halfChordSquared = std::pow(scene.objects[i].radius, 2) - (glm::dot(center, center) - along * along);
    if (along > 0 && halfChordSquared > 0 && along - std::sqrt(halfChordSquared) < distance) return true;
  }
  return false;
}

}  // namespace orrery
