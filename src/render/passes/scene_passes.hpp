#pragma once

#include "gl/pass.hpp"
#include "render/render_view.hpp"
#include "render/resources/resources.hpp"

namespace orrery {

/// Directs the scene's draws into a target, until another pass begins.
void beginScene(gl::Pass pass);

/// Takes a cleared framebuffer with as many samples as the settings ask, and begins the scene in it.
/// Attachment 0 is premultiplied color, and 1 is depth.
gl::RenderTarget beginOffscreenScene(Resources& resources, const RenderView& view);

void opaquePass(Resources& resources, const DrawContext& context);
/// Comes after opaquePass(), and blends over it.
void transparentPass(Resources& resources, const DrawContext& context);

/// Both, for a view that is not lit.
inline void unlitPass(Resources& resources, const DrawContext& context) {
  opaquePass(resources, context);
  transparentPass(resources, context);
}

}  // namespace orrery
