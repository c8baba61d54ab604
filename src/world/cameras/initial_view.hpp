#pragma once

#include "world/cameras/free_camera.hpp"
#include "world/world.hpp"

namespace orrery {

/// How a world begins: the scene's [camera] under the user's overrides.
struct InitialView {
  /// Throws Error if the target names nothing.
  InitialView(const Scene& scene, const WorldStart& start);

  /// The free camera. With no eye it looks at the selection, else over the ship's shoulder, else at the whole scene.
  FreeCamera freeCamera(const Surroundings& around, const std::optional<Camera>& chase) const;

  CameraMode mode;
  Selection selection;
  std::optional<glm::dvec3> eye;
  std::optional<glm::dvec3> lookAt;
  double fov;
};

}  // namespace orrery
