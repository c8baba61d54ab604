#pragma once

#include "render/drawables/drawables.hpp"

namespace orrery {

/// Normals, depth, ids or wireframe, as the settings say.
void drawDebugView(Resources& resources, const Drawables& drawables, ViewSpec spec, const gl::Target& target);

/// Marks the pixels of a drawn scene whose samples differ.
void drawSamplesView(Resources& resources, const gl::Framebuffer& scene, const gl::Target& target);

}  // namespace orrery
