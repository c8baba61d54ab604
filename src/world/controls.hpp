#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace orrery {

/// What the user asks of the ship or the camera during one frame, whatever the device.
struct Controls {
  /// Held, each from -1 to 1: x to the right, y up and z forward.
  glm::dvec3 move{0};
  /// Held, each from -1 to 1: x turns the nose right, y lifts it, and z rolls clockwise.
  glm::dvec3 turn{0};
  bool boost = false;
  bool fire = false;

  /// The mouse's travel since the previous frame, in degrees: x to the right and y up.
  glm::dvec2 look{0};
  /// The wheel's travel since the previous frame, in notches; positive is closer.
  double zoom = 0;

  /// Whether the user is flying, which ends the tour and the autopilot.
  bool steering() const { return move != glm::dvec3{0} || turn != glm::dvec3{0} || look != glm::dvec2{0}; }
};

}  // namespace orrery
