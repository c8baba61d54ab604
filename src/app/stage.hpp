#pragma once

#include <utility>

#include "app/bundle.hpp"
#include "render/renderer.hpp"
#include "world/world.hpp"

namespace orrery {

/// A scene with the world that moves it and the renderer that draws it. Both refer to the scene, so it stays put.
struct Stage {
  /// Needs a current OpenGL context. Throws Error.
  Stage(Scene loaded, const WorldStart& start, const Progress& progress = {}, const Stage* earlier = nullptr)
      : scene(std::move(loaded)),
        world(scene, start),
        renderer(scene, bundleFolder() / "shaders", progress, earlier ? &earlier->renderer : nullptr) {}
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Scene scene;
  World world;
  Renderer renderer;
};

}  // namespace orrery
