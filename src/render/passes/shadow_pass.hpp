#pragma once

#include "render/drawables/drawables.hpp"

namespace orrery {

/// Draws what each light sees into the maps that the view's plan asked for. They lie side by side in one atlas, so
/// that a shader needs only one sampler for them all.
gl::RenderTarget shadowPass(Resources& resources, const Drawables& drawables, const RenderView& view);

}  // namespace orrery
