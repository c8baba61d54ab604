#include "world/cameras/target_camera.hpp"

#include <algorithm>

#include "world/cameras/camera_rates.hpp"

namespace orrery {
namespace {

/// From the eye to the target's surface, in the target's radii.
constexpr double kLeastGap = 0.12;

/// The distance nearest to the wanted one that keeps the eye off the target: off its triangles, if it is a model.
double keptOff(const Selection& target, const Polar& wanted, const Surroundings& around) {
  const double reach = around.graph().reach(target);
  const double outside = (1 + kLeastGap) * reach;
  const Object* object = selectedObject(around.scene(), target);
  if (wanted.distance >= outside || !object || !object->model) return std::max(wanted.distance, outside);

  const glm::dvec3 center = around.position(target);
  const Move inward{center + wanted.orientation() * glm::dvec3{0, 0, outside}, center};
  const auto contact = sweepStill(inward, kLeastGap * reach, around.solidsOf(std::get<ObjectIndex>(target)));
  return std::max({wanted.distance, kLeastGap * reach, contact ? outside * (1 - contact->when) : 0});
}

}  // namespace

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
  wanted_.azimuth += (controls.turn.x + controls.move.x) * kCameraTurnRate * boosted;
  wanted_.elevation += (controls.turn.y + controls.move.y) * kCameraTurnRate * boosted;
  wanted_.elevation = std::clamp(wanted_.elevation, -kPi / 2, kPi / 2);
  zoom(6 * controls.move.z * boosted);
  const double closest = std::min(keptOff(target_, wanted_, around), startDistance_);
  wanted_.distance = std::clamp(wanted_.distance, closest, 300 * startDistance_);

  approach(offset_.azimuth, wanted_.azimuth, kZoomResponse, seconds);
  approach(offset_.elevation, wanted_.elevation, kZoomResponse, seconds);
  approach(offset_.distance, wanted_.distance, kZoomResponse, seconds);
}

Framing TargetCamera::framing(const Surroundings& around) const {
  const glm::dvec3 subject = around.position(target_);
  return {{subject + offset_.offset(), offset_.orientation(), fov_}, subject};
}

}  // namespace orrery
