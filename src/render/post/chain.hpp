#pragma once

#include "gl/pass.hpp"
#include "render/post/motion_blur.hpp"
#include "render/render_view.hpp"

namespace orrery {

/// Runs the effects that are on, in their order, from the resolved `image` to the output. `scene` gives the depths.
/// `history` is what the last call left there, and is replaced by what the next needs.
void postChain(Resources& resources, gl::RenderTarget image, const gl::Framebuffer& scene, const RenderView& view,
               FrameHistory& history, const gl::Pass& output);

}  // namespace orrery
