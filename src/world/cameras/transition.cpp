#include "world/cameras/transition.hpp"

#include <algorithm>

namespace orrery {
namespace {

/// The share of a length covered when the speed is in proportion to the distance from the nearer end plus that
/// end's scale: a stretch of the logistic curve.
double covered(double progress, double length, double fromScale, double toScale) {
  if (length < 1e-6 * (fromScale + toScale)) return progress;
  const double odds =
      std::exp(glm::mix(std::log(fromScale / (length + toScale)), std::log((length + fromScale) / toScale), progress));
  return ((length + fromScale + toScale) * odds / (1 + odds) - fromScale) / length;
}

/// Of the two quaternions for a camera's turn away from its subject, the one nearer to `previous`.
glm::dquat gazeOf(const Camera& camera, const glm::dvec3& subject, const glm::dquat& previous) {
  const glm::dquat gaze = glm::inverse(Polar::of(camera.eye - subject).orientation()) * camera.orientation;
  return glm::dot(gaze, previous) < 0 ? -gaze : gaze;
}

double scaleOf(const Framing& framing) {
  return std::max(glm::distance(framing.camera.eye, framing.subject), kLeastLength);
}

}  // namespace

CameraTransition::CameraTransition(const FreeCamera& from, const Framing& to, const Surroundings& around,
                                   std::optional<double> seconds)
    : from_{from} {
  const glm::dvec3& eye = from.camera().eye;
  double room = std::min(around.gap(eye), glm::distance(eye, to.subject));
  if (around.scene().player) room = std::min(room, glm::distance(eye, around.now().player.position));
  fromScale_ = room + around.unit();
  const double length = glm::distance(eye, to.camera.eye);
  seconds_ =
      seconds.value_or(std::min(2.6, 0.9 + 0.16 * std::log((1 + length / fromScale_) * (1 + length / scaleOf(to)))));
  measure(to);
  if (glm::dot(fromGaze_, toGaze_) < 0) fromGaze_ = -fromGaze_;
  chooseLift(to, around);
}

void CameraTransition::measure(const Framing& to) {
  const double swing =
      Polar::of(from_.camera().eye - to.subject).azimuth - Polar::of(to.camera.eye - to.subject).azimuth;
  swing_ += std::remainder(swing - swing_, kTurn);
  fromGaze_ = gazeOf(from_.camera(), to.subject, fromGaze_);
  toGaze_ = gazeOf(to.camera, to.subject, toGaze_);
}

void CameraTransition::chooseLift(const Framing& to, const Surroundings& around) {
  constexpr int kPieces = 24;
  const auto clear = [&] {
    glm::dvec3 previous = from_.camera().eye;
    for (int piece = 1; piece <= kPieces; ++piece) {
      const glm::dvec3 eye = blend(to, static_cast<double>(piece) / kPieces).eye;
      for (const Obstacle& body : around.bodies()) {
        const double ends = std::min(glm::distance(from_.camera().eye, body.to), glm::distance(to.camera.eye, body.to));
        const double miss = glm::distance(nearestOnSegment(previous, eye, body.to), body.to);
        if (miss < std::min(1.5 * body.radius, 0.95 * ends)) return false;
      }
      previous = eye;
    }
    return true;
  };
  for (const double lift : {0.0, 0.2, -0.2, 0.5, -0.5}) {
    lift_ = lift;
    if (clear()) return;
  }
  lift_ = 0;
}

void CameraTransition::step(double seconds, const Framing& to, const Surroundings& around) {
  from_.step(seconds, {}, around);
  elapsed_ += seconds;
  measure(to);
}

Camera CameraTransition::blend(const Framing& to, double share) const {
  const Camera& from = from_.camera();
  const Polar first = Polar::of(from.eye - to.subject);
  const Polar last = Polar::of(to.camera.eye - to.subject);
  const double progress = ramp(0, 1, share);
  const double way = covered(progress, glm::distance(from.eye, to.camera.eye), fromScale_, scaleOf(to));
  const double distance = glm::mix(first.distance, last.distance, way);
  // From afar a small angle is a long way, so most of the swing is made near the subject.
  const double swung = way * glm::mix(1.0, progress, ramp(1, 4, first.distance / scaleOf(to)));
  const Polar place{.azimuth = last.azimuth + swing_ * (1 - swung),
                    .elevation = glm::mix(first.elevation, last.elevation, swung) + lift_ * std::sin(kPi * way),
                    .distance = distance};
  // It turns to the subject early, to see where it is going.
  const glm::dquat gaze = glm::normalize(glm::mix(fromGaze_, toGaze_, ramp(0, 0.9, share)));
  return {to.subject + place.offset(), place.orientation() * gaze, glm::mix(from.fov, to.camera.fov, progress)};
}

}  // namespace orrery
