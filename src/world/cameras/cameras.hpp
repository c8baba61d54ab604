#pragma once

#include "world/flight/ship.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// A camera and the point that it is there to show.
struct Framing {
  Camera camera;
  glm::dvec3 subject{0};
};

/// A level camera at an offset from the subject, looking at it.
Framing framingOf(const glm::dvec3& subject, const Polar& offset, double fov);

/// Behind and above the ship, on a spring.
class ChaseCamera {
 public:
  ChaseCamera(const Ship& ship, double fov) : follow_{ship.heading()}, fov_{fov} {}

  /// Positive notches of the wheel bring it closer.
  void zoom(double notches);
  void step(double seconds, const Ship& ship);
  Framing framing(const Ship& ship) const;
  void takeZoomFrom(const ChaseCamera& other) { zoom_ = wantedZoom_ = other.wantedZoom_; }

 private:
  /// The ship's heading and velocity, a moment late.
  glm::dquat follow_;
  glm::dvec3 velocity_{0};
  double fov_;
  /// The logarithm of the distance, in usual distances.
  double zoom_ = 0;
  double wantedZoom_ = 0;
};

/// Flown directly, at a speed that follows the room that it has.
class FreeCamera {
 public:
  /// It coasts to rest from this velocity, which is relative to the pace.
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

/// Follows a selection, and orbits it.
class TargetCamera {
 public:
  TargetCamera(const Selection& target, const glm::dvec3& offset, double fov);

  void look(const glm::dvec2& degrees);
  void zoom(double notches);
  void step(double seconds, const Controls& controls, const Surroundings& around);

  Framing framing(const Surroundings& around) const;
  const Selection& target() const { return target_; }
  void retarget(const Selection& target) { target_ = target; }

 private:
  Selection target_;
  Polar offset_;
  Polar wanted_;
  /// Zooming can always come back to this.
  double startDistance_;
  double fov_;
};

}  // namespace orrery
