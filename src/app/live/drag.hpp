#pragma once

#include <optional>

#include "scene/edit/edits.hpp"
#include "world/world.hpp"

namespace orrery {

/// Moves a thing with the mouse, by working out the keys that put it under the cursor. One with a position moves across
/// the view; one in orbit, or an asteroid with its belt, moves within its plane. The camera and the time must stand
/// still.
class Drag {
 public:
  /// Throws an Error that says why, if the thing cannot be dragged.
  Drag(const Draft& draft, const Listing& thing, const World& world, Size picture);

  /// The text as it was at the start, with the thing moved by this many pixels to the right and down.
  TomlText movedBy(glm::dvec2 pixels) const;

 private:
  glm::dvec3 acrossView(glm::dvec2 pixels) const;
  std::optional<glm::dvec3> withinPlane(glm::dvec2 pixels, const glm::dvec3& normal) const;
  TomlText withOrbit(const Orbit& orbit, glm::dvec2 pixels) const;
  TomlText withBelt(const Belt& belt, glm::dvec2 pixels) const;
  std::string pointLiteral(const glm::dvec3& point) const;

  TomlText text_;
  KeyPath path_;
  /// What places it: a position, an orbit, a route or a belt.
  std::variant<glm::dvec3, Orbit, Route, Belt> place_;
  double time_;
  glm::dquat viewOrientation_;
  /// From the eye.
  glm::dvec3 start_{0};
  glm::dvec3 parentPosition_{0};
  /// The size of a pixel at the thing's depth.
  double pixel_ = 0;
  glm::dmat3 localFromWorld_{1};
};

/// From the eye, along the world's axes. Absent for a belt, unless one of its asteroids is selected.
std::optional<glm::dvec3> offsetOf(const Draft& draft, const Listing& thing, const World& world);

}  // namespace orrery
