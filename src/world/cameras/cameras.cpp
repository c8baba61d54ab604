#include "world/cameras/cameras.hpp"

#include <algorithm>

namespace orrery {
namespace {

// Rates are per second, and angles in radians.
constexpr double kZoomPerNotch = 0.15;
constexpr double kZoomResponse = 9;
constexpr double kMouseResponse = 22;
constexpr double kTurnRate = 1.2;

constexpr double kChaseResponse = 5.5;
/// The chase camera's distance in radii of the ship, times the tangent of half its field of view.
constexpr double kChaseDistance = 1.72;
/// How far below the picture's middle the ship sits, in half heights.
constexpr double kChaseDrop = 0.5;
constexpr double kChasePitch = 0.06;
/// The view at full boost is this many times as wide.
constexpr double kBoostWidening = 1.3;

constexpr double kFreeResponse = 5;
constexpr double kFreeBoost = 4;

double halfTangent(double fov) { return std::tan(glm::radians(fov) / 2); }

}  // namespace

Framing framingOf(const glm::dvec3& subject, const Polar& offset, double fov) {
  return {{subject + offset.offset(), offset.orientation(), fov}, subject};
}

void ChaseCamera::zoom(double notches) { wantedZoom_ = std::clamp(wantedZoom_ - notches * kZoomPerNotch, -0.6, 3.0); }

void ChaseCamera::step(double seconds, const Ship& ship) {
  follow_ = glm::normalize(glm::slerp(follow_, ship.heading(), closing(kChaseResponse, seconds)));
  approach(velocity_, ship.velocity(), kChaseResponse, seconds);
  approach(zoom_, wantedZoom_, kZoomResponse, seconds);
}

Framing ChaseCamera::framing(const Ship& ship) const {
  const Player& player = ship.player();
  const double speed = glm::length(velocity_);
  const double boosting = std::tanh(1.5 * std::max(0.0, speed - player.speed) / player.boost);
  const double tangent = halfTangent(fov_);
  const double fov = glm::degrees(2 * std::atan(tangent * glm::mix(1.0, kBoostWidening, boosting)));

  const double distance = ship.radius() * std::max(1.5, std::exp(zoom_) * kChaseDistance / tangent);
  const Polar boom{.elevation = kChasePitch + std::atan(kChaseDrop * tangent), .distance = distance};
  // The ship pulls a little ahead of the camera, in whichever direction it is going.
  const glm::dvec3 lag = velocity_ * (0.13 * distance / (speed + player.speed));
  return {{ship.position() + follow_ * boom.offset() - lag, follow_ * glm::angleAxis(-kChasePitch, kRight), fov},
          ship.position()};
}

FreeCamera::FreeCamera(const Camera& camera, const glm::dvec3& velocity)
    : camera_{camera}, up_{camera.orientation * kUp}, velocity_{velocity}, wantedFov_{camera.fov} {
  if (std::abs((camera.orientation * kRight).y) < 0.1 && up_.y > 0.1) up_ = kUp;
}

FreeCamera FreeCamera::pinnedAt(const Camera& camera) {
  FreeCamera pinned{camera};
  pinned.pinned_ = true;
  return pinned;
}

void FreeCamera::look(const glm::dvec2& degrees) {
  // Zoomed in, the same travel crosses the same share of the picture.
  pendingTurn_ += glm::radians(glm::dvec3{degrees, 0}) * std::min(1.0, camera_.fov / 45);
}

void FreeCamera::zoom(double notches) {
  if (notches != 0) wantedFov_ = std::clamp(wantedFov_ * std::exp(-notches * kZoomPerNotch), 2.0, 110.0);
}

void FreeCamera::step(double seconds, const Controls& controls, const Surroundings& around) {
  approach(camera_.fov, wantedFov_, kZoomResponse, seconds);
  approach(spin_, controls.turn * (kTurnRate * std::min(1.0, camera_.fov / 45)), 2 * kFreeResponse, seconds);
  const glm::dvec3 looked = pendingTurn_ * closing(kMouseResponse, seconds);
  pendingTurn_ -= looked;
  const glm::dvec3 turn = spin_ * seconds + looked;

  glm::dquat& orientation = camera_.orientation;
  const glm::dquat roll = glm::angleAxis(turn.z, orientation * kForward);
  up_ = glm::normalize(roll * up_);
  const double yaw = glm::dot(roll * orientation * kUp, up_) < 0 ? turn.x : -turn.x;
  orientation = glm::normalize(glm::angleAxis(yaw, up_) * roll * orientation * glm::angleAxis(turn.y, kRight));

  const double room = std::min(around.gap(camera_.eye), around.extent());
  const double speed = (4 * around.unit() + 0.15 * room) * (controls.boost ? kFreeBoost : 1);
  const glm::dvec3 move = limited(controls.move, 1);
  approach(velocity_, orientation * glm::dvec3{move.x, move.y, -move.z} * speed, kFreeResponse, seconds);
  if (move != glm::dvec3{0}) pinned_ = false;
  shift(velocity_ * seconds + around.pace(camera_.eye));
}

void FreeCamera::shift(const glm::dvec3& offset) {
  if (!pinned_) camera_.eye += offset;
}

Framing FreeCamera::framing(const Surroundings& around) const {
  const double ahead = std::min(around.gap(camera_.eye), around.extent());
  return {camera_, camera_.eye + camera_.orientation * kForward * (ahead + around.unit())};
}

TargetCamera::TargetCamera(const Selection& target, const glm::dvec3& offset, double fov)
    : target_{target}, offset_{Polar::of(offset)}, wanted_{offset_}, startDistance_{offset_.distance}, fov_{fov} {}

void TargetCamera::look(const glm::dvec2& degrees) {
  // The target turns with the mouse, as if it were held.
  wanted_.azimuth -= glm::radians(degrees.x);
  wanted_.elevation -= glm::radians(degrees.y);
}

void TargetCamera::zoom(double notches) { wanted_.distance *= std::exp(-std::clamp(notches * kZoomPerNotch, -9., 9.)); }

void TargetCamera::step(double seconds, const Controls& controls, const Surroundings& around) {
  const double boosted = seconds * (controls.boost ? 2.5 : 1);
  wanted_.azimuth += (controls.turn.x + controls.move.x) * kTurnRate * boosted;
  wanted_.elevation += (controls.turn.y + controls.move.y) * kTurnRate * boosted;
  wanted_.elevation = std::clamp(wanted_.elevation, -kPi / 2, kPi / 2);
  zoom(6 * controls.move.z * boosted);
  const double closest = std::min(1.12 * around.graph().reach(target_), startDistance_);
  wanted_.distance = std::clamp(wanted_.distance, closest, 300 * startDistance_);

  approach(offset_.azimuth, wanted_.azimuth, kZoomResponse, seconds);
  approach(offset_.elevation, wanted_.elevation, kZoomResponse, seconds);
  approach(offset_.distance, wanted_.distance, kZoomResponse, seconds);
}

Framing TargetCamera::framing(const Surroundings& around) const {
  return framingOf(around.position(target_), offset_, fov_);
}

}  // namespace orrery
