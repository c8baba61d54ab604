#include "world/cameras/second_camera.hpp"

#include "world/cameras/best_view.hpp"

namespace orrery {
namespace {

/// Where the view back at the ship is from, along the ship's axes and in its viewing distances.
const glm::dvec3 kAheadOfShip{0.22, 0.22, -0.56};

Framing lookingAt(const glm::dvec3& subject, const glm::dvec3& offset, const glm::dvec3& up, double fov) {
  return {{subject + offset, facing(-offset, up), fov}, subject};
}

}  // namespace

Framing secondFraming(CameraMode first, const Selection& selection, const UserCameras& cameras, const Ship* ship,
                      const Surroundings& around) {
  const double fov = cameras.fov();
  if (!isNothing(selection) && first != CameraMode::Target) {
    const double distance = viewingDistance(around.graph(), selection, fov);
    return lookingAt(around.position(selection), bestViewOffset(around, selection, distance, -kForward), kUp, fov);
  }
  if (!ship) return lookingAt(glm::dvec3{0}, overview(around, glm::dvec3{0}, fov), kUp, fov);
  if (first != CameraMode::Chase) return cameras.framing(CameraMode::Chase, ship, around);
  const double distance = viewingDistance(around.graph(), ship->player().ship, fov);
  return lookingAt(ship->position(), ship->heading() * kAheadOfShip * distance, ship->heading() * kUp, fov);
}

}  // namespace orrery
