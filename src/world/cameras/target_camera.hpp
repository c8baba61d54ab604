#pragma once

#include "world/cameras/framing.hpp"
#include "world/controls.hpp"
#include "world/flight/surroundings.hpp"

namespace orrery {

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
