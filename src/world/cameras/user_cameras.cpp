#include "world/cameras/user_cameras.hpp"

#include "world/cameras/best_view.hpp"
#include "world/cameras/cockpit_camera.hpp"
#include "world/flight/carry_over.hpp"

namespace orrery {

UserCameras::UserCameras(const InitialView& view, const Ship* ship, const Surroundings& around)
    : fov_{view.fov}, mode_{view.mode} {
  if (ship) resetChase(*ship);
  free_ = view.freeCamera(around, ship ? std::optional{chase_->framing(*ship).camera} : std::nullopt);
  if (mode_ != CameraMode::Target) return;
  if (!aimTargetCamera(view.selection, free_.camera().eye, around)) {
    mode_ = CameraMode::Free;
  } else if (view.eye) {
    target_ = TargetCamera{target(), *view.eye - around.position(target()), fov_};
  }
}

void UserCameras::point(const Controls& controls) {
  switch (mode_) {
    case CameraMode::Chase: chase_->zoom(controls.zoom); break;
    case CameraMode::Cockpit: break;
    case CameraMode::Free:
      free_.look(controls.look);
      free_.zoom(controls.zoom);
      break;
    case CameraMode::Target:
      target_->look(controls.look);
      target_->zoom(controls.zoom);
      break;
  }
}

void UserCameras::step(double seconds, const Controls& controls, const Ship* ship, const Surroundings& around) {
  // The chase camera follows even while it is not in use, so that it is in place when it is chosen.
  if (ship) chase_->step(seconds, *ship);
  if (mode_ == CameraMode::Free) free_.step(seconds, controls, around);
  if (mode_ == CameraMode::Target) target_->step(seconds, controls, around);
}

void UserCameras::takeDodgeFrom(CameraRig& rig) {
  if (mode_ == CameraMode::Free && !free_.pinned() && !rig.inTransition()) free_.shift(rig.takeDodge());
}

void UserCameras::leaveGoneTarget(CameraRig& rig, const Ship* ship, const Surroundings& around) {
  if (around.isGone(target())) choose(ship ? CameraMode::Chase : CameraMode::Free, {}, rig, ship, around);
}

bool UserCameras::choose(CameraMode mode, const Selection& selection, CameraRig& rig, const Ship* ship,
                         const Surroundings& around) {
  if (mode == mode_ && (mode != CameraMode::Target || target() == selection)) return true;
  if (isPiloted(mode) && !ship) return false;
  if (mode == CameraMode::Target && !aimTargetCamera(selection, rig.camera().eye, around)) return false;
  mode_ = mode;
  // A glide would pass through the hull, so the cockpit is entered by a cut, and left by one to the chase camera.
  if (rig.aboard()) rig = CameraRig{framing(CameraMode::Chase, ship, around), CameraRig::Placing::Clear, around};
  if (mode == CameraMode::Cockpit) {
    rig = CameraRig{framing(mode, ship, around), placing(), around};
  } else if (mode == CameraMode::Free) {
    free_ = rig.release();
    free_.zoomTo(fov_);
  } else {
    rig.transitionTo(framing(mode, ship, around), around);
  }
  return true;
}

bool UserCameras::aimTargetCamera(Selection selection, const glm::dvec3& eye, const Surroundings& around) {
  if (isNothing(selection) || around.isGone(selection)) selection = around.nearestBody(eye);
  if (isNothing(selection)) return false;
  const double distance = viewingDistance(around.graph(), selection, fov_);
  target_.emplace(selection, bestViewOffset(around, selection, distance, eye - around.position(selection)), fov_);
  return true;
}

void UserCameras::carryOver(const Surroundings& from, const Surroundings& to) {
  free_.shift(displacement(free_.camera().eye, from, to));
}

void UserCameras::continueFrom(const UserCameras& old, const Camera& shown, const Surroundings& from,
                               const Surroundings& to) {
  if (chase_ && old.chase_) chase_->takeZoomFrom(*old.chase_);
  mode_ = old.mode_;
  target_ = old.target_;
  if (target_) target_->retarget(namesake(target_->target(), from, to));

  // A camera whose subject is gone is left free, where it was.
  const bool lost = (isPiloted(mode_) && !chase_) || (mode_ == CameraMode::Target && isNothing(target()));
  if (lost) mode_ = CameraMode::Free;
  free_ = lost ? FreeCamera{shown} : old.free_;
}

Framing UserCameras::framing(CameraMode mode, const Ship* ship, const Surroundings& around) const {
  if (mode == CameraMode::Chase) return chase_->framing(*ship);
  if (mode == CameraMode::Cockpit) return cockpitFraming(*ship, fov_);
  return mode == CameraMode::Target ? target_->framing(around) : free_.framing(around);
}

CameraRig::Placing UserCameras::placing() const {
  if (mode_ == CameraMode::Cockpit) return CameraRig::Placing::Aboard;
  return mode_ == CameraMode::Free && free_.pinned() ? CameraRig::Placing::Exact : CameraRig::Placing::Clear;
}

}  // namespace orrery
