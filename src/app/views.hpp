#pragma once

#include "app/stage.hpp"

namespace orrery {

/// Where in a target the second view goes.
Output insetOutput(gl::Target target);

/// Draws a frame of the stage's world and, if its switch is on, the second view over it. Throws Error.
void drawViews(Stage& stage, const Frame& frame, const Settings& settings, const Output& output);

}  // namespace orrery
