#pragma once

#include <optional>

#include "world/cameras/free_camera.hpp"
#include "world/cameras/transition.hpp"

namespace orrery {

/// The one camera that is drawn from. It takes whichever framing is wanted, glides when told that it has changed,
/// and steps around anything that it would end up inside.
class CameraRig {
 public:
  /// An exact eye is honored wherever it is, and gives way only to a body or ship that runs into it.
  /// An eye aboard the ship gives way to nothing, and no glide leads to it or from it.
  enum class Placing { Clear, Exact, Aboard };

  CameraRig(const Framing& framing, Placing placing, const Surroundings& around);

  /// The time taken follows the distance, unless it is given.
  void transitionTo(const Framing& framing, const Surroundings& around, std::optional<double> seconds = {});
  void step(double seconds, const Framing& framing, Placing placing, const Surroundings& around);
  /// Ends any transition, and gives a free camera that carries on from the view as it is.
  FreeCamera release();
  /// Hands over how far obstacles have pushed the eye from the framing, for a camera that will move there itself.
  glm::dvec3 takeDodge();

  const Camera& camera() const { return camera_; }
  bool aboard() const { return aboard_; }
  bool inTransition() const { return transition_.has_value(); }
  /// Relative to the reference frame: the velocity, and the sum of all travel.
  const glm::dvec3& velocity() const { return velocity_; }
  const glm::dvec3& traveled() const { return traveled_; }

 private:
  /// Whether the eye gets to its next place by moving there, or simply appears there.
  enum class Arrival { Moving, Cut };
  void place(const Framing& wanted, Placing placing, Arrival arrival, const Surroundings& around);

  Camera camera_;
  bool aboard_ = false;
  std::optional<CameraTransition> transition_;
  /// From the wanted eye to the actual one. It shrinks gradually, so that the camera slides off an obstacle.
  glm::dvec3 dodge_{0};
  glm::dvec3 velocity_{0};
  glm::dvec3 traveled_{0};
};

}  // namespace orrery
