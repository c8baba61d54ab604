#pragma once

#include "render/post/motion_blur.hpp"
#include "render/render_view.hpp"

namespace orrery {

// Each effect is a function from pictures to a picture. Its targets come from the pool, so it keeps nothing.

/// Bloom and flare are drawn at this fraction of the picture's size, and added to it as it is graded.
constexpr int kGlareDivisor = 4;

/// Blurs each pixel by how far it lies from the frame's focus. `scene` gives the depths.
gl::RenderTarget depthOfField(Resources& resources, const gl::Framebuffer& image, const gl::Framebuffer& scene,
                              const RenderView& view);

/// Draws each pixel out along the way that it has moved since the frame of `before`.
gl::RenderTarget smear(Resources& resources, const gl::Framebuffer& image, const gl::Framebuffer& scene,
                       const RenderView& view, const MotionRecord& before);

/// A Gaussian with a standard deviation of radius / sqrt(6) pixels, for a radius up to 64.
/// Its last pass also does the motion blur, if there is any.
gl::RenderTarget gaussianBlur(Resources& resources, gl::RenderTarget image, double radius,
                              const MotionBlur& motionBlur);

/// Those of the scene's own effects that are on, in order.
gl::RenderTarget userEffects(Resources& resources, gl::RenderTarget image, const gl::Framebuffer& scene,
                             const RenderView& view, const FrameHistory& before, FrameHistory& after);

/// The glow of bright things, at 1 / kGlareDivisor of the size.
gl::RenderTarget bloom(Resources& resources, const gl::Framebuffer& image, float threshold, float strength);

/// Adds a glow, a streak and ghosts for each star in the picture to `glare`, which may be null, and gives the sum.
gl::RenderTarget lensFlare(Resources& resources, gl::RenderTarget glare, const gl::Framebuffer& scene,
                           const RenderView& view);

/// The end of the chain: adds the glare, if any, and grades linear light into sRGB; then finds edges and smooths them.
void display(Resources& resources, gl::RenderTarget image, const gl::RenderTarget& glare, const Settings& settings,
             const gl::Pass& output);

}  // namespace orrery
