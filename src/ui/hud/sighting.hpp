#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "ui/box.hpp"
#include "world/world.hpp"

namespace orrery {

/// A circle on the screen, where y runs downward.
struct Disc {
  glm::vec2 center{0};
  float radius = 0;
};

/// The circle around a sphere's outline in a picture of this size, whether or not it falls inside the picture.
/// Absent unless the whole sphere lies ahead. `offset` is from the eye, along the world's axes.
std::optional<Disc> discOf(const Camera& camera, const glm::dvec3& offset, double radius, glm::vec2 picture);

/// The unit vector on the screen along which to turn toward a point, even one behind the eye.
glm::vec2 bearingOf(const Camera& camera, const glm::dvec3& offset);

/// Where an arrow that points out of the picture goes, and its label.
struct EdgeMark {
  glm::vec2 tip{0};
  Box label;
  /// Around both.
  Box box;
};

/// At the picture's edge along a bearing, or as near to it as what is taken allows. Along the bottom it keeps to one
/// side of the player's ship.
EdgeMark markAtEdge(glm::vec2 picture, glm::vec2 bearing, glm::vec2 labelSize, std::span<const Box> taken);

/// Whether a spherical body stands between the eye and an object's center.
bool behindPlanet(const Scene& scene, const World& world, std::span<const PlacedObject> placed, ObjectIndex object);

}  // namespace orrery
