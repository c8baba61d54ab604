#include "render/passes/shadow_pass.hpp"

#include <algorithm>

#include "gl/pass.hpp"
#include "gl/workarounds.hpp"

namespace orrery {
namespace {

void drawCasters(const Drawables& drawables, const RenderView& view, const ShadowMap& map) {
  std::vector<Caster> needed;
  std::ranges::copy_if(map.casters, std::back_inserter(needed), &Caster::needed);
  // Each item's casters stand together.
  for (auto first = needed.begin(); first != needed.end();) {
    const auto end = std::find_if(first, needed.end(), [&](const Caster& each) { return each.item != first->item; });
    drawables.of(*first->item).castShadows({first, end}, view, map);
    first = end;
  }
}

/// A map into which every item casts.
ShadowMap rehearsalMap(const Frame& frame, const FrameLight& light) {
  ShadowMap map = ShadowMap::fromLamp(light, {0, 0, 1}, 1, 1);
  for (const DrawItem& item : frame.items)
    map.casters.push_back({.item = &item, .bounds = item.bounds, .needed = true});
  return map;
}

}  // namespace

gl::RenderTarget shadowPass(Resources& resources, const Drawables& drawables, const RenderView& view) {
  const ShadowPlan& plan = view.lighting.shadowPlan();
  gl::RenderTarget atlas = resources.targets.acquire(
      {.label = "shadow", .size = plan.atlasSize(), .attachments = {{gl::Format::Depth24Stencil8}}});
  if (!view.rehearsal && std::ranges::none_of(plan.maps(), [](const ShadowMap& map) { return map.origin.has_value(); }))
    return atlas;

  gl::begin({.target = atlas->target(), .clear = {.depthStencil = true}});
  if (view.rehearsal) drawCasters(drawables, view, rehearsalMap(view.frame, {}));
  for (const ShadowMap& map : plan.maps()) {
    if (!map.origin) continue;
    const gl::Rect tile{*map.origin, Size(map.side())};
    gl::begin({.target = {atlas->target().framebuffer, tile}, .scissor = tile});
    drawCasters(drawables, view, map);
  }
  if (gl::workarounds().finishShadowMaps && view.quality().flushes) glFinish();
  resources.timer.lap("shadow maps");
  return atlas;
}

}  // namespace orrery
