#pragma once

#include "app/cli/options.hpp"

// One function for each command. Each throws Error.

namespace orrery {

/// Opens the window and flies until it is closed.
void fly(const Options& options);

/// Draws pictures or a video with no display.
void render(const Options& options);

/// Times the opening view and each stop of the tour.
void bench(const Options& options);

/// Reads a scene, model or image without OpenGL and reports on it.
void check(const Options& options);

/// Draws the scene under every key and at every stop of its tour. llvmpipe compiles a shader when it first draws with
/// it, which freezes the picture, and then keeps it on disk.
void warmUp(const Options& options);

}  // namespace orrery
