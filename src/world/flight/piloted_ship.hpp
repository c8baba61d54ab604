#pragma once

#include <optional>

#include "world/carry.hpp"
#include "world/flight/autopilot.hpp"
#include "world/flight/ship.hpp"

namespace orrery {

/// The player's ship and whoever flies it: the user or the autopilot. Whatever moves it tells the surroundings.
class PilotedShip {
 public:
  /// At rest, as near to the pose as obstacles allow. The scene must have a player.
  PilotedShip(const Pose& pose, Surroundings& around, Interior interior = Interior::Open);

  /// Adds mouse travel, in degrees, which the next steps turn through.
  void look(const glm::dvec2& degrees) { ship_.look(degrees); }
  void step(double seconds, const Controls& controls, Surroundings& around);
  void setSpeeds(double speed, double boost) { ship_.setSpeeds(speed, boost); }

  /// `fov` is the camera's, which decides how far away to stop.
  void startAutopilot(const Selection& target, double fov, const Surroundings& around);
  void stopAutopilot() { autopilot_.reset(); }

  /// Keeps it beside its nearest body across a jump in time.
  void carryOver(const Surroundings& from, Surroundings& to);
  /// Takes the place and the escort of the ship of a scene that was reloaded.
  void continueFrom(const PilotedShip& old, const Surroundings& from, Surroundings& to, Carry carry);

  const Ship& ship() const { return ship_; }
  bool autopilotOn() const { return autopilot_.has_value(); }

 private:
  Ship ship_;
  std::optional<Autopilot> autopilot_;
  /// What the autopilot last reached, which the ship stays with until the user thrusts.
  Selection escort_;
};

}  // namespace orrery
