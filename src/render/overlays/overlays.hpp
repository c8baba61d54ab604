#pragma once

#include "render/drawables/drawables.hpp"

namespace orrery {

// What is drawn over the finished picture.

/// Rims the selection: its shape goes into the stencil, and is then drawn a little to each side wherever the stencil
/// is unmarked.
void drawOutline(Resources& resources, const Drawables& drawables, ViewSpec spec, const gl::Target& target);

/// A lens that shows the picture's pixels as they are.
void drawMagnifier(Resources& resources, const Settings& settings, const gl::Target& target);

/// The part of the target that the split screen shows without MSAA or effects.
gl::Rect plainSideOf(const Settings& settings, const gl::Target& target);
void drawDivider(Resources& resources, const Settings& settings, const gl::Target& target);

}  // namespace orrery
