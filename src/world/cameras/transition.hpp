#pragma once

#include "world/cameras/free_camera.hpp"

namespace orrery {

/// The glide from one camera to another. It swings around the new subject, so that it never passes through it, and
/// changes its distance by equal ratios near each end, so that leaving a ship and reaching a planet both feel gentle.
class CameraTransition {
 public:
  /// `from` coasts on during the transition, so that the camera's speed has no step.
  CameraTransition(const FreeCamera& from, const Framing& to, const Surroundings& around,
                   std::optional<double> seconds = {});

  void step(double seconds, const Framing& to, const Surroundings& around);
  bool done() const { return elapsed_ >= seconds_; }
  Camera camera(const Framing& to) const { return blend(to, elapsed_ / seconds_); }

 private:
  Camera blend(const Framing& to, double share) const;
  /// Measures the turns afresh, each the same way round as before, since both ends move.
  void measure(const Framing& to);
  void chooseLift(const Framing& to, const Surroundings& around);

  FreeCamera from_;
  /// The size of what is near the first camera.
  double fromScale_;
  double seconds_;
  double elapsed_ = 0;
  /// From the last azimuth to the first.
  double swing_ = 0;
  /// The way that each camera looks, relative to looking straight at the subject.
  glm::dquat fromGaze_{1, 0, 0, 0};
  glm::dquat toGaze_{1, 0, 0, 0};
  /// Added to the elevation at halfway, to clear what is in between.
  double lift_ = 0;
};

}  // namespace orrery
