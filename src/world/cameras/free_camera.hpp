#pragma once

#include "world/cameras/framing.hpp"
#include "world/controls.hpp"
#include "world/flight/surroundings.hpp"

namespace orrery {

/// Flown directly, at a speed that follows the room that it has.
class FreeCamera {
 public:
  /// It coasts to rest from this velocity, which is relative to the reference frame.
  explicit FreeCamera(const Camera& camera, const glm::dvec3& velocity = glm::dvec3{0});
  /// One that stays exactly where it was put, and lets the planets go by, until the user moves it.
  static FreeCamera pinnedAt(const Camera& camera);

  void look(const glm::dvec2& degrees);
  void zoom(double notches);
  void zoomTo(double fov) { wantedFov_ = fov; }
  void step(double seconds, const Controls& controls, const Surroundings& around);
  /// Moves it without flying, unless it is pinned.
  void shift(const glm::dvec3& offset);

  const Camera& camera() const { return camera_; }
  Framing framing(const Surroundings& around) const;
  const glm::dvec3& velocity() const { return velocity_; }
  bool pinned() const { return pinned_; }

 private:
  Camera camera_;
  /// What it yaws about, so that looking around never tips the horizon.
  glm::dvec3 up_;
  glm::dvec3 velocity_;
  /// Yaw, pitch and roll, as in Controls, in radians: the rate, and the mouse travel not yet turned through.
  glm::dvec3 spin_{0};
  glm::dvec3 pendingTurn_{0};
  double wantedFov_;
  bool pinned_ = false;
};

}  // namespace orrery
