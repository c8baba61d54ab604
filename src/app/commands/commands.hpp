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

/// Has the driver compile every program that the scene can need, under Workarounds::warmUpAhead.
void warmUp(const Options& options);

}  // namespace orrery
