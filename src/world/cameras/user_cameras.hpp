#pragma once

#include <optional>

#include "world/cameras/camera_rig.hpp"
#include "world/cameras/chase_camera.hpp"
#include "world/cameras/free_camera.hpp"
#include "world/cameras/initial_view.hpp"
#include "world/cameras/target_camera.hpp"

namespace orrery {

/// The cameras that the user chooses among, and which is in use. Each `ship` is null in a scene that has none.
class UserCameras {
 public:
  UserCameras(const InitialView& view, const Ship* ship, const Surroundings& around);

  /// Gives the mouse's and the wheel's travel to the camera in use. The chase camera takes only the wheel's.
  void point(const Controls& controls);
  void step(double seconds, const Controls& controls, const Ship* ship, const Surroundings& around);
  /// Lets the free camera stay where obstacles have pushed the rig, where the others slide back.
  void takeDodgeFrom(CameraRig& rig);
  /// A target camera whose target was removed goes back to the ship or, with none, is left free.
  void leaveGoneTarget(CameraRig& rig, const Ship* ship, const Surroundings& around);

  /// Changes camera, and sends the rig there. With nothing selected, the target camera takes the nearest body.
  /// False if there is no ship to chase or nothing to target.
  bool choose(CameraMode mode, const Selection& selection, CameraRig& rig, const Ship* ship,
              const Surroundings& around);
  /// Puts the chase camera straight behind a ship that was just placed.
  void resetChase(const Ship& ship) { chase_.emplace(ship, fov_); }
  /// Keeps the free camera beside its nearest body, across a jump in time or a reload.
  void carryOver(const Surroundings& from, const Surroundings& to);
  /// Takes over from the cameras of a scene that was reloaded, whose view was `shown`.
  void continueFrom(const UserCameras& old, const Camera& shown, const Surroundings& from, const Surroundings& to);

  CameraMode mode() const { return mode_; }
  /// Vertical, in degrees, before any zoom or boost.
  double fov() const { return fov_; }
  /// What one of the cameras shows. It must be the one in use, or the chase or cockpit camera of a ship.
  Framing framing(CameraMode mode, const Ship* ship, const Surroundings& around) const;
  CameraRig::Placing placing() const;
  const FreeCamera& freeCamera() const { return free_; }
  /// What the target camera follows; nothing, unless it is in use.
  Selection target() const { return mode_ == CameraMode::Target ? target_->target() : Selection{}; }

 private:
  /// Points the target camera at the selection, or the nearest body, from the side of this eye. False if there is none.
  bool aimTargetCamera(Selection selection, const glm::dvec3& eye, const Surroundings& around);

  double fov_;
  CameraMode mode_;
  std::optional<ChaseCamera> chase_;
  FreeCamera free_{Camera{}};
  std::optional<TargetCamera> target_;
};

}  // namespace orrery
