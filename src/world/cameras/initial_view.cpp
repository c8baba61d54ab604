#include "world/cameras/initial_view.hpp"

#include "assets/error.hpp"
#include "assets/file.hpp"
#include "world/cameras/best_view.hpp"

namespace orrery {
namespace {

CameraMode modeOf(const Scene& scene, const WorldStart& start) {
  const bool placed = start.eye || start.lookAt;
  const CameraMode mode =
      start.mode.value_or(placed ? CameraMode::Free : scene.camera.mode.value_or(CameraMode::Chase));
  return isPiloted(mode) && !scene.player ? CameraMode::Free : mode;
}

}  // namespace

InitialView::InitialView(const Scene& scene, const WorldStart& start)
    : mode{modeOf(scene, start)},
      eye{start.eye},
      lookAt{start.lookAt ? start.lookAt : scene.camera.lookAt},
      fov{start.fov.value_or(scene.camera.fov)} {
  const std::string& name = start.target ? *start.target : scene.camera.target;
  const std::optional<Selection> found = findSelection(scene, name);
  if (!found) throw Error(toText(scene.path.filename()) + ": no body, ship or asteroid is named '" + name + "'");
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
  return FreeCamera::pinnedAt(from(subject + overview(around, subject, fov)));
}

}  // namespace orrery
