#include "render/passes/debug_views.hpp"

#include "render/passes/msaa_resolve.hpp"
#include "render/passes/scene_passes.hpp"
#include "render/screen_pass.hpp"

namespace orrery {
namespace {

/// The distances that the depth view spans, from white to dark gray. It reaches to things out of view too, so that the
/// grays hold still as the camera turns.
glm::vec2 depthRange(const RenderView& view) {
  float farthest = 4 * view.depth.nearPlane();
  for (const DrawItem& item : view.frame.items) {
    if (!item.shownBy) farthest = std::max(farthest, glm::length(item.bounds.center) + item.bounds.radius);
  }
  return {view.depth.nearPlane(), farthest};
}

}  // namespace

void drawDebugView(Resources& resources, const Drawables& drawables, ViewSpec spec, const gl::Target& target) {
  const View shown = spec.settings.view;
  spec.shading = shown == View::Normals || shown == View::Depth ? Shading::Normals : Shading::Flat;
  const RenderView view = drawables.cullAndChooseDetail(spec);

  const gl::RenderTarget buffers = resources.targets.acquire(
      {.label = "debug view",
       .size = view.camera.size(),
       .attachments = {{gl::Format::Rgba16F}, {gl::Format::R32I}, {gl::Format::Depth24Stencil8}}});
  beginScene({.target = buffers->target(), .clear = {.color = true, .ids = true, .depthStencil = true}});
  unlitPass(resources, {.view = view,
                        .camera = view.camera,
                        .solid = {.depth = gl::Depth::Write, .wireframe = shown == View::Wireframe}});

  ScreenPass(resources, "passes/debug_view.frag")
      .set("view", static_cast<int>(shown))
      .set("normals", buffers->texture(0))
      .set("ids", buffers->texture(1), gl::Filter::Nearest)
      .set("depths", buffers->texture(2), gl::Filter::Nearest)
      .set("depthSlices", view.depth.packed())
      .set("depthRange", depthRange(view))
      .draw({.target = target});
}

void drawSamplesView(Resources& resources, const gl::Framebuffer& scene, const gl::Target& target) {
  ScreenPass(resources, "passes/debug_samples.frag", {samplesOf(scene)})
      .set("scene", scene.texture())
      .set("pictureSize", glm::vec2(scene.size()))
      .draw({.target = target});
}

}  // namespace orrery
