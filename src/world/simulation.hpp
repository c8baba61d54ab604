#pragma once

#include <optional>

#include "world/cameras/camera_rig.hpp"
#include "world/cameras/opening.hpp"
#include "world/flight/autopilot.hpp"
#include "world/tour/tour_player.hpp"

namespace orrery {

/// All that changes with real time, as one value that can be copied and stepped. The scene graph must outlive it.
class Simulation {
 public:
  Simulation(const SceneGraph& graph, const Opening& opening, double time);

  /// Takes the mouse's and the wheel's travel, which the next steps work off.
  void point(const Controls& controls);
  /// Runs for real seconds, at whose end the scene time is `time`.
  void step(double seconds, double time, const Controls& controls);
  void jumpTo(double time);
  void continueFrom(const Simulation& old);

  bool setCameraMode(CameraMode mode);
  void select(const Selection& selection);
  bool goToTarget();
  /// Glides to where the tour stands, or cuts there.
  enum class Entry { Glide, Cut };
  void startTour(const TourPlayer& tour, Entry entry);
  void endTour();

  const Surroundings& around() const { return around_; }
  const std::optional<Ship>& ship() const { return ship_; }
  const CameraRig& rig() const { return *rig_; }
  const std::optional<TourPlayer>& tour() const { return tour_; }
  bool autopilotOn() const { return autopilot_.has_value(); }
  /// The tour's while it runs, and otherwise the user's.
  CameraMode cameraMode() const { return tour_ ? tour_->cameraMode() : mode_; }
  Selection selection() const { return tour_ ? tour_->selection(around_.scene()) : selection_; }
  Framing framing() const;
  /// Of the free camera while it is in use, else of the ship; relative to the pace.
  glm::dvec3 velocity() const;

 private:
  void placeShip(const Pose& pose);
  void stepShip(double seconds, const Controls& controls);
  void stepCameras(double seconds, const Controls& controls);
  void stepTour(double seconds);
  /// Points the target camera at the selection, or the nearest body, from the side of this eye. False if none is.
  bool aimTargetCamera(const glm::dvec3& eye);
  CameraRig::Placing placing() const;
  void cut();

  Surroundings around_;
  double fov_;
  CameraMode mode_;
  Selection selection_;

  std::optional<Ship> ship_;
  std::optional<Autopilot> autopilot_;
  /// What the autopilot last reached, which the ship stays with until the user thrusts.
  Selection escort_;

  std::optional<ChaseCamera> chase_;
  FreeCamera free_{Camera{}};
  std::optional<TargetCamera> target_;
  std::optional<TourPlayer> tour_;
  /// Present from the constructor's end.
  std::optional<CameraRig> rig_;
};

}  // namespace orrery
