#include "world/cameras/camera_rig.hpp"

#include <algorithm>
#include <utility>

#include "scene/model_fit.hpp"
#include "world/flight/collision.hpp"
#include "world/flight/reference_frame.hpp"

namespace orrery {
namespace {

constexpr double kDodgeResponse = 5;
/// The eye stays this far from a surface, in the scene's unit or the obstacle's radius, whichever is less.
constexpr double kClearance = 0.2;

/// A flat or thin model, such as a floor, fills little of its sphere. A small sphere that slides within the model's
/// box, always to the place nearest the eye, stands in for it.
void tighten(Obstacle& obstacle, const glm::dvec3& eye, const Surroundings& around) {
  const Object* object = selectedObject(around.scene(), obstacle.id);
  if (!object || !object->model || object->kind != ObjectKind::Body) return;
  const ObjectIndex index = std::get<ObjectIndex>(obstacle.id);
  const auto& objects = around.scene().objects;
  if (std::ranges::any_of(objects, [&](const Object& o) { return o.kind == ObjectKind::Part && o.parent == index; }))
    return;

  const Bounds& bounds = object->model->bounds;
  const glm::dvec3 half{glm::abs(glm::mat3{objectFromModel(*object)} * (bounds.high - bounds.low)) / 2.0F};
  const double thinnest = std::min({half.x, half.y, half.z});
  if (thinnest > obstacle.radius / 4) return;
  const glm::dquat rotation = around.graph().pose(index, around.now()).rotation;
  const glm::dvec3 slid =
      rotation * glm::clamp(glm::inverse(rotation) * (eye - obstacle.to), thinnest - half, half - thinnest);
  obstacle = {obstacle.id, obstacle.from + slid, obstacle.to + slid, std::numbers::sqrt3 * thinnest};
}

}  // namespace

CameraRig::CameraRig(const Framing& framing, Placing placing, const Surroundings& around) : camera_{framing.camera} {
  place(framing.camera, placing, around);
}

void CameraRig::transitionTo(const Framing& framing, const Surroundings& around, std::optional<double> seconds) {
  transition_ = CameraTransition{release(), framing, around, seconds};
}

void CameraRig::step(double seconds, const Framing& framing, Placing placing, const Surroundings& around) {
  if (transition_) transition_->step(seconds, framing, around);
  if (transition_ && transition_->done()) transition_.reset();

  const glm::dvec3 previous = camera_.eye;
  dodge_ *= 1 - closing(kDodgeResponse, seconds);
  place(transition_ ? transition_->camera(framing) : framing.camera, placing, around);

  const glm::dvec3 travel = camera_.eye - previous - referenceFrameTravel(around, previous);
  velocity_ = travel / seconds;
  traveled_ += travel;
}

void CameraRig::place(const Camera& wanted, Placing placing, const Surroundings& around) {
  const glm::dvec3 eye = wanted.eye + dodge_;
  std::vector<Obstacle> obstacles = around.at(eye, around.unit());
  if (const auto& player = around.scene().player) obstacles.push_back(around.obstacle(player->ship));
  for (Obstacle& obstacle : obstacles) tighten(obstacle, eye, around);
  // A model's sphere is partly empty, so an eye that began in it is let be.
  std::erase_if(obstacles, [&](const Obstacle& obstacle) {
    const bool beganInside = glm::distance(camera_.eye, obstacle.from) < obstacle.radius;
    if (placing == Placing::Clear) return obstacle.loose && beganInside;
    // Giving way to each asteroid of a dense belt would never leave the eye where it was put.
    if (std::holds_alternative<AsteroidId>(obstacle.id)) return true;
    return beganInside || (eye == wanted.eye && glm::distance(eye, obstacle.to) > obstacle.radius);
  });
  for (Obstacle& obstacle : obstacles) obstacle.radius += kClearance * std::min(obstacle.radius, around.unit());

  glm::dvec3 cleared = pushedOut(eye, 0, obstacles);
  if (cleared != eye) {
    // A nudge to one side, or a push straight back would hold the camera in front of the obstacle for good.
    const glm::dvec3 push = cleared - eye;
    const glm::dvec3 aside = across(glm::normalize(push), kUp) * (0.05 * glm::length(push));
    cleared = pushedOut(cleared + aside, 0, obstacles);
    // A long push may have led into something else.
    for (const Obstacle& other : around.at(cleared, 0)) {
      if (!other.loose) obstacles.push_back(other);
    }
    cleared = pushedOut(cleared, 0, obstacles);
  }
  dodge_ = cleared - wanted.eye;
  camera_ = {cleared, wanted.orientation, wanted.fov};
}

FreeCamera CameraRig::release() {
  transition_.reset();
  dodge_ = glm::dvec3{0};
  return FreeCamera{camera_, velocity_};
}

glm::dvec3 CameraRig::takeDodge() { return std::exchange(dodge_, glm::dvec3{0}); }

}  // namespace orrery
