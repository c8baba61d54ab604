#pragma once

#include <optional>

#include "world/flight/ship.hpp"

namespace orrery {

/// Flies the ship to a good view of a target, around whatever is in the way.
class Autopilot {
 public:
  /// `fov` is the camera's, which decides how far away to stop.
  Autopilot(const Selection& target, double fov, const Ship& ship, const Surroundings& around);

  const Selection& target() const { return target_; }
  Helm helm(double seconds, const Ship& ship, const Surroundings& around);
  /// Whether the ship rests at the viewing place and faces the target.
  bool arrived(const Ship& ship, const Surroundings& around) const;

 private:
  glm::dvec3 goal(const Ship& ship, const Surroundings& around) const;
  /// The trip's end, or a place to go by if the triangles of a model are in the way.
  glm::dvec3 nextStop(const Move& trip, const Ship& ship, const Surroundings& around);

  Selection target_;
  /// Of the viewing place, from the target.
  glm::dvec3 offset_;
  /// Leans toward the light, which would otherwise only graze the top of the ship.
  glm::dvec3 up_;
  /// Set by the length of the trip, so that a long one takes little longer than a short one.
  double cruise_;

  /// A place beside a model, kept relative to it.
  struct Waypoint {
    Selection model;
    glm::dvec3 offset{0};
  };
  std::optional<Waypoint> waypoint_;
};

}  // namespace orrery
