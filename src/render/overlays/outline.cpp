#include <algorithm>

#include "render/overlays/overlays.hpp"
#include "render/passes/scene_passes.hpp"

namespace orrery {
namespace {

/// Each copy is translucent, so the rim fades outward and its steps are soft.
constexpr int kCopies = 6;
constexpr glm::vec4 kColor(0.2F, 0.38F, 0.45F, 0.45F);
/// In a picture 720 pixels high.
constexpr float kWidth = 1.8F;

float nearestOf(const RenderView& view) { return view.depth.nearPlane(); }

}  // namespace

void drawOutline(Resources& resources, const Drawables& drawables, ViewSpec spec, const gl::Target& target) {
  const Frame& frame = spec.frame;
  if (isNothing(frame.selection) && !spec.rehearsal) return;
  spec.shading = Shading::Flat;
  spec.smallestSphere = 1;
  const auto viewOf = [&](const Selection& subject) {
    spec.only = subject;
    return drawables.cullAndChooseDetail(spec);
  };
  const auto draw = [&](const RenderView& view, const Viewpoint& camera, const gl::State& state) {
    unlitPass(resources,
              {.view = view, .camera = camera, .origin = target.viewport.origin, .solid = state, .flatColor = kColor});
  };

  const RenderView selected = viewOf(frame.selection);
  constexpr gl::State kMarking{.stencil = gl::Stencil::Mark, .clampDepth = true};
  beginScene({.target = target, .clear = {.depthStencil = true}});
  draw(selected, spec.camera, kMarking);
  // The rim of a planet does not run across the player's own ship.
  if (!isNothing(frame.player) && frame.player != frame.selection) {
    const RenderView ship = viewOf(frame.player);
    if (nearestOf(ship) < nearestOf(selected)) draw(ship, spec.camera, kMarking);
  }

  const Size size = spec.camera.size();
  const float width = std::max(1.0F, kWidth * static_cast<float>(size.y) / 720);
  for (int copy = 0; copy < kCopies; ++copy) {
    const float angle = glm::two_pi<float>() * (static_cast<float>(copy) + 0.25F) / kCopies;
    draw(selected, spec.camera.cropped(width * glm::vec2(std::cos(angle), std::sin(angle)), size),
         {.blend = gl::Blend::Over, .stencil = gl::Stencil::Unmarked, .clampDepth = true});
  }
}

}  // namespace orrery
