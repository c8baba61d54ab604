#include "world/cameras/initial_view.hpp"

#include <algorithm>

#include "assets/error.hpp"
#include "world/cameras/best_view.hpp"

namespace orrery {
namespace {

CameraMode modeOf(const Scene& scene, const WorldStart& start) {
  const bool placed = start.eye || start.lookAt;
  const CameraMode mode =
      start.mode.value_or(placed ? CameraMode::Free : scene.camera.mode.value_or(CameraMode::Chase));
  return mode == CameraMode::Chase && !scene.player ? CameraMode::Free : mode;
}

/// An eye from which every body and belt is in view.
glm::dvec3 overview(const Surroundings& around, const glm::dvec3& center, double fov) {
  double radius = around.unit();
  for (const Obstacle& solid : around.solids())
    radius = std::max(radius, glm::distance(solid.to, center) + solid.radius);
  for (std::size_t belt = 0; belt < around.scene().belts.size(); ++belt) {
    const double distance = glm::distance(around.graph().beltCenter(belt, around.now()), center);
    radius = std::max(radius, distance + around.graph().asteroids(belt)->reach());
  }
  return center + Polar{.elevation = 0.35, .distance = 1.1 * radius / std::sin(glm::radians(fov) / 2)}.offset();
}

}  // namespace

InitialView::InitialView(const Scene& scene, const WorldStart& start)
    : mode{modeOf(scene, start)},
      eye{start.eye},
      lookAt{start.lookAt ? start.lookAt : scene.camera.lookAt},
      fov{start.fov.value_or(scene.camera.fov)} {
  const std::string& name = start.target ? *start.target : scene.camera.target;
  const std::optional<Selection> found = findSelection(scene, name);
  if (!found) throw Error(scene.path.filename().string() + ": no body, ship or asteroid is named '" + name + "'");
  selection = *found;

  // The scene's eye was placed for the scene's own view, and would not suit a target camera chosen in its stead.
  const bool retargeted = mode == CameraMode::Target && (scene.camera.mode != mode || start.target);
  if (!eye && !retargeted) eye = scene.camera.eye;
}

FreeCamera InitialView::freeCamera(const Surroundings& around, const std::optional<Camera>& chase) const {
  const glm::dvec3 subject = lookAt.value_or(around.position(selection));
  const auto from = [&](const glm::dvec3& place) { return Camera{place, facing(subject - place), fov}; };
  if (eye) return FreeCamera::pinnedAt(from(*eye));
  if (!isNothing(selection)) {
    const double distance = viewingDistance(around.graph(), selection, fov);
    return FreeCamera{from(around.position(selection) + bestViewOffset(around, selection, distance, -kForward))};
  }
  if (chase) return FreeCamera{lookAt ? from(chase->eye) : *chase};
  return FreeCamera::pinnedAt(from(overview(around, subject, fov)));
}

}  // namespace orrery
