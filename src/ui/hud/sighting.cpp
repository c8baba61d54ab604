#include "ui/hud/sighting.hpp"

#include <algorithm>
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

EdgeMark markAtEdge(glm::vec2 picture, glm::vec2 bearing, glm::vec2 labelSize, std::span<const Box> taken) {
  constexpr float kArrowRadius = 11;
  constexpr float kGap = 9;
  // The chased ship sits at the bottom, and reaches this many heights of the picture to each side.
  constexpr float kShipHalfWidth = 0.33F;
  const glm::vec2 middle = picture / 2.0F;
  const glm::vec2 reach = glm::abs(bearing) / glm::max(middle - kArrowRadius - kGap, 1.0F);
  const float outer = bearing.x < 0 ? -1 : 1;
  glm::vec2 center = middle + bearing / std::max(reach.x, reach.y);
  if (reach.y > reach.x && bearing.y > 0) {
    const float least = std::min(kShipHalfWidth * picture.y, middle.x - kArrowRadius);
    center.x = middle.x + outer * std::max(std::abs(center.x - middle.x), least);
  }

  // The label goes on the arrow's outer side if it fits there.
  const float side = std::abs(center.x - middle.x) + kArrowRadius + 2 * kGap + labelSize.x < middle.x ? outer : -outer;
  const auto markAt = [&] {
    const Box label = Box::at(center + glm::vec2{side * (kArrowRadius + kGap), 0}, labelSize, {0.5F - side / 2, 0.5F});
    return EdgeMark{center + bearing * (kArrowRadius / 2),
                    label,
                    {glm::min(label.low, center - kArrowRadius), glm::max(label.high, center + kArrowRadius)}};
  };
  const auto covered = [&] {
    return std::ranges::any_of(taken, [box = markAt().box](const Box& other) { return other.overlaps(box); });
  };
  const float inward = bearing.y > 0 ? -1 : 1;
  while (covered() && (middle.y - center.y) * inward > 0) center.y += inward;
  return markAt();
}

bool behindPlanet(const Scene& scene, const World& world, std::span<const PlacedObject> placed, ObjectIndex object) {
  const glm::dvec3 target = placed[object].position;
  const double distance = glm::length(target);
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (i == object || !scene.objects[i].isSphere() || !world.present(i)) continue;
    const glm::dvec3 center = placed[i].position;
    const double along = glm::dot(center, target) / distance;
    const double halfChordSquared = std::pow(scene.objects[i].radius, 2) - (glm::dot(center, center) - along * along);
    if (along > 0 && halfChordSquared > 0 && along - std::sqrt(halfChordSquared) < distance) return true;
  }
  return false;
}

}  // namespace orrery
