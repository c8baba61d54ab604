#include "world/simulation.hpp"

#include <limits>

#include "world/cameras/vantage.hpp"

namespace orrery {
namespace {

Selection nearestBody(const Surroundings& around, const glm::dvec3& point) {
  Selection nearest;
  double least = std::numeric_limits<double>::infinity();
  for (const Obstacle& solid : around.solids()) {
    const double gap = glm::distance(point, solid.to) - solid.radius;
    if (gap >= least || selectedObject(around.scene(), solid.id)->kind != ObjectKind::Body) continue;
    least = gap;
    nearest = solid.id;
  }
  return nearest;
}

/// The thing of the same name in another scene, or nothing.
Selection namesake(const Selection& selection, const Surroundings& from, const Surroundings& to) {
  return findSelection(to.scene(), selectionName(from.scene(), selection)).value_or(Selection{});
}

/// How far a point must move to keep its place beside the nearest body, in another scene or at another time.
glm::dvec3 displacement(const glm::dvec3& point, const Surroundings& from, const Surroundings& to) {
  const Selection before = nearestBody(from, point);
  const Selection after = namesake(before, from, to);
  return isNothing(after) ? glm::dvec3{0} : to.position(after) - from.position(before);
}

}  // namespace

Simulation::Simulation(const SceneGraph& graph, const Opening& opening, double time)
    : around_{graph, {time, graph.playerStart(time)}},
      fov_{opening.fov},
      mode_{opening.mode},
      selection_{opening.selection} {
  if (graph.scene().player) placeShip(graph.playerStart(time));
  free_ = opening.freeCamera(around_, chase_ ? std::optional{chase_->framing(*ship_).camera} : std::nullopt);
  if (mode_ == CameraMode::Target && !aimTargetCamera(free_.camera().eye)) mode_ = CameraMode::Free;
  if (mode_ == CameraMode::Target && opening.eye) {
    target_.emplace(selection_, *opening.eye - around_.position(selection_), fov_);
  }
  cut();
}

void Simulation::placeShip(const Pose& pose) {
  const Player& player = *around_.scene().player;
  ship_.emplace(player, around_.graph().reach(player.ship), pose);
  ship_->shift(glm::dvec3{0}, around_);
  around_.placePlayer(ship_->pose());
  chase_.emplace(*ship_, fov_);
  autopilot_.reset();
  escort_ = {};
}

void Simulation::cut() {
  // A step of no length, so that nothing seems to have just moved.
  around_.advanceTo(around_.now().time);
  rig_.emplace(framing(), placing(), around_);
}

void Simulation::point(const Controls& controls) {
  if (controls.steering()) {
    endTour();
    autopilot_.reset();
  }
  if (tour_) return;
  const auto pass = [&](auto& looker, auto& zoomer) {
    looker.look(controls.look);
    zoomer.zoom(controls.zoom);
  };
  switch (mode_) {
    case CameraMode::Chase: pass(*ship_, *chase_); break;
    case CameraMode::Free: pass(free_, free_); break;
    case CameraMode::Target: pass(*target_, *target_); break;
  }
}

void Simulation::step(double seconds, double time, const Controls& controls) {
  around_.advanceTo(time);
  if (ship_) stepShip(seconds, tour_ ? tour_->controls() : mode_ == CameraMode::Chase ? controls : Controls{});
  stepCameras(seconds, tour_ ? Controls{} : controls);
  if (tour_) stepTour(seconds);
  rig_->step(seconds, framing(), placing(), around_);
  if (mode_ == CameraMode::Free && !tour_ && !rig_->gliding() && !free_.pinned()) free_.shift(rig_->takeDodge());
}

void Simulation::stepShip(double seconds, const Controls& controls) {
  if (controls.move != glm::dvec3{0}) escort_ = {};
  Helm helm = ship_->helm(controls);
  helm.escort = escort_;
  ship_->step(seconds, autopilot_ ? autopilot_->helm(seconds, *ship_, around_) : helm, around_);
  around_.placePlayer(ship_->pose());
  if (autopilot_ && autopilot_->arrived(*ship_, around_)) {
    escort_ = autopilot_->target();
    autopilot_.reset();
  }
}

void Simulation::stepCameras(double seconds, const Controls& controls) {
  if (chase_) chase_->step(seconds, *ship_);
  if (mode_ == CameraMode::Free) free_.step(seconds, controls, around_);
  if (mode_ == CameraMode::Target) target_->step(seconds, controls, around_);
}

void Simulation::stepTour(double seconds) {
  const bool chased = tour_->stop().target.empty();
  const bool moved = tour_->advance(seconds);
  if (tour_->finished()) {
    endTour();
  } else if (moved && !(chased && tour_->stop().target.empty())) {
    // The rig takes this whole step, though the stop began within it.
    rig_->glideTo(framing(), around_, tour_->stop().travel + seconds - tour_->elapsed());
  }
}

Framing Simulation::framing() const {
  if (tour_) {
    const std::optional<Framing> staged = tour_->framing(around_, fov_);
    return staged ? *staged : chase_->framing(*ship_);
  }
  if (mode_ == CameraMode::Chase) return chase_->framing(*ship_);
  return mode_ == CameraMode::Target ? target_->framing(around_) : free_.framing(around_);
}

CameraRig::Placing Simulation::placing() const {
  const bool exact = mode_ == CameraMode::Free && free_.pinned() && !tour_;
  return exact ? CameraRig::Placing::Exact : CameraRig::Placing::Clear;
}

glm::dvec3 Simulation::velocity() const {
  if (mode_ == CameraMode::Free && !tour_) return free_.velocity();
  return ship_ ? ship_->velocity() : glm::dvec3{0};
}

bool Simulation::aimTargetCamera(const glm::dvec3& eye) {
  if (isNothing(selection_)) selection_ = nearestBody(around_, eye);
  if (isNothing(selection_)) return false;
  const double distance = viewingDistance(around_.graph(), selection_, fov_);
  target_.emplace(selection_, vantage(around_, selection_, distance, eye - around_.position(selection_)), fov_);
  return true;
}

bool Simulation::setCameraMode(CameraMode mode) {
  endTour();
  if (mode == mode_ && (mode != CameraMode::Target || target_->target() == selection_)) return true;
  if (mode == CameraMode::Chase && !ship_) return false;
  if (mode == CameraMode::Target && !aimTargetCamera(rig_->camera().eye)) return false;
  mode_ = mode;
  if (mode == CameraMode::Free) {
    free_ = rig_->release();
    free_.zoomTo(fov_);
  } else {
    rig_->glideTo(framing(), around_);
  }
  return true;
}

void Simulation::select(const Selection& selection) {
  endTour();
  selection_ = selection;
  // With nothing selected, the target camera stays with what it has.
  if (mode_ == CameraMode::Target && !isNothing(selection)) setCameraMode(CameraMode::Target);
}

bool Simulation::goToTarget() {
  endTour();
  const auto* object = std::get_if<ObjectIndex>(&selection_);
  if (isNothing(selection_) || (object && around_.graph().movesWithPlayer(*object))) return false;
  if (!ship_) return setCameraMode(CameraMode::Target);
  autopilot_.emplace(selection_, fov_, *ship_, around_);
  escort_ = {};
  return setCameraMode(CameraMode::Chase);
}

void Simulation::startTour(const TourPlayer& tour, Entry entry) {
  tour_ = tour;
  autopilot_.reset();
  // The shots were composed for the ship where it starts.
  if (tour.usesShip(around_.scene())) placeShip(around_.graph().playerStart(around_.now().time));
  if (entry == Entry::Cut) {
    cut();
  } else {
    rig_->glideTo(framing(), around_, tour.stop().travel);
  }
}

void Simulation::endTour() {
  if (!tour_) return;
  tour_.reset();
  rig_->glideTo(framing(), around_);
}

void Simulation::jumpTo(double time) {
  endTour();
  const Surroundings before = around_;
  around_.advanceTo(time);
  if (ship_) {
    ship_->shift(displacement(ship_->position(), before, around_), around_);
    around_.placePlayer(ship_->pose());
  }
  free_.shift(displacement(free_.camera().eye, before, around_));
  cut();
}

void Simulation::continueFrom(const Simulation& old) {
  if (ship_ && old.ship_) {
    const glm::dvec3& position = old.ship_->position();
    placeShip({.position = position + displacement(position, old.around_, around_), .rotation = old.ship_->heading()});
    chase_->takeZoomFrom(*old.chase_);
    escort_ = namesake(old.escort_, old.around_, around_);
  }
  selection_ = namesake(old.selection_, old.around_, around_);
  mode_ = old.mode_;
  target_ = old.target_;
  if (target_) target_->retarget(namesake(target_->target(), old.around_, around_));

  // A camera whose subject is gone is left free, where it was.
  const bool lost =
      (mode_ == CameraMode::Chase && !ship_) || (mode_ == CameraMode::Target && isNothing(target_->target()));
  if (lost) mode_ = CameraMode::Free;
  free_ = lost ? FreeCamera{old.rig_->camera()} : old.free_;
  free_.shift(displacement(free_.camera().eye, old.around_, around_));
  cut();
}

}  // namespace orrery
