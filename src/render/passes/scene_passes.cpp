#include "render/passes/scene_passes.hpp"

namespace orrery {
namespace {

/// Once in each depth slice that the draw reaches, from far to near.
void run(const Draw& draw, DrawContext& context) {
  const RenderView& view = context.view;
  const float middle = view.camera.depthOf(draw.bounds.center);
  // A glow may be drawn at its body's distance rather than at its own, which is up to twice its radius away.
  const float reach = draw.nearest ? draw.bounds.radius : 2 * draw.bounds.radius;
  const float front = std::max(middle - reach, draw.nearest.value_or(0) * view.camera.leastDepthShare());
  const int first = view.depth.indexOf(front);
  for (int index = std::max(first, view.depth.indexOf(middle + reach)); index >= first; --index) {
    context.slice = view.depth[index];
    gl::setDepthRange(context.slice.depthRange.x, context.slice.depthRange.y);
    draw.run(context);
  }
}

void runAll(Resources& resources, const std::vector<Draw>& draws, DrawContext context) {
  for (auto draw = draws.begin(); draw != draws.end(); ++draw) {
    run(*draw, context);
    const bool endsStretch = draw + 1 == draws.end() || draw[1].label != draw->label;
    if (endsStretch && context.view.lit()) resources.timer.lap(draw->label);
  }
}

}  // namespace

void beginScene(gl::Pass pass) {
  pass.clipDistances = true;  // They keep each draw within its depth slice.
  gl::begin(pass);
}

gl::RenderTarget beginOffscreenScene(Resources& resources, const RenderView& view) {
  const Settings& settings = view.settings;
  gl::RenderTarget scene = resources.targets.acquire(
      {.label = "scene",
       .size = view.camera.size(),
       .samples = settings.msaa == Msaa::Off ? 1 : static_cast<int>(settings.value(Setting::MsaaSamples)),
       .attachments = {{gl::Format::Rgba16F}, {gl::Format::Depth24Stencil8}}});
  beginScene({.target = scene->target(), .clear = {.color = true, .depthStencil = true}});
  resources.timer.lap("clear");
  return scene;
}

void opaquePass(Resources& resources, const DrawContext& context) { runAll(resources, context.view.opaque, context); }

void transparentPass(Resources& resources, const DrawContext& context) {
  runAll(resources, context.view.transparent, context);
}

}  // namespace orrery
