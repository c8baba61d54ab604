#pragma once

#include <optional>

#include "assets/error.hpp"
#include "scene/asset_cache.hpp"
#include "scene/scene.hpp"

namespace orrery {

/// A scene file, and the user's own changes to its ship.
struct SceneSource {
  /// Empty for the bundled default.
  Path scene;
  /// A model to fly instead of the scene's; empty for none.
  Path ship;
  /// If absent, those of `ship` are guessed from its shape.
  std::optional<ModelAxes> shipAxes;
  /// The top of a ship whose nose is left to the guess.
  std::optional<Axis> shipUp;

  Path sceneFile() const;
};

/// Makes the source's changes to the ship of a scene that has just been read, and tells which way it takes a
/// new ship to point. Throws Error.
void fitShip(Scene& scene, const SceneSource& source, AssetCache& cache, Warnings& warnings);

/// Writes any warnings to standard error. Throws Error.
Scene loadScene(const SceneSource& source);

}  // namespace orrery
