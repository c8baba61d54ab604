#include "render/passes/picking.hpp"

#include <limits>

#include "render/drawables/ids.hpp"
#include "render/passes/scene_passes.hpp"

namespace orrery {
namespace {

/// In points of the screen.
constexpr float kReach = 4;
/// Points are clipped by their centers, so the drawing has a margin for those that reach in from outside.
constexpr int kMargin = 3;
/// A disc of this radius always covers the center of some pixel.
constexpr float kSmallestSphere = 0.8F;

int sideFor(int reach) { return 2 * (reach + kMargin) + 1; }

}  // namespace

void Picking::request(Resources& resources, const Drawables& drawables, ViewSpec spec, glm::ivec2 pixel) {
  reach_ = static_cast<int>(std::lround(kReach * spec.displayScale));
  const int side = sideFor(reach_);
  const glm::ivec2 center(pixel.x, spec.camera.size().y - 1 - pixel.y);
  spec.camera = spec.camera.cropped(center - side / 2, Size(side));
  spec.shading = Shading::Flat;
  spec.picking = true;
  spec.smallestSphere = kSmallestSphere;
  const RenderView view = drawables.cullAndChooseDetail(spec);

  const gl::RenderTarget ids =
      resources.targets.acquire({.label = "picking",
                                 .size = Size(side),
                                 .attachments = {{gl::Format::Rgba8, gl::Storage::Renderbuffer},
                                                 {gl::Format::R32I, gl::Storage::Renderbuffer},
                                                 {gl::Format::Depth24Stencil8, gl::Storage::Renderbuffer}}});
  beginScene({.target = ids->target(), .clear = {.ids = true, .depthStencil = true}});
  unlitPass(resources, {view, view.camera});
  pending_.emplace(*ids, 1);
}

std::optional<Selection> Picking::take(gl::Wait wait) {
  const auto pixels = pending_ ? pending_->take(wait) : std::nullopt;
  if (!pixels) return {};
  pending_.reset();

  // A speck, whose id is negative, counts only if nothing else is within reach.
  const int side = sideFor(reach_);
  int chosen = 0;
  std::pair<bool, int> best(true, std::numeric_limits<int>::max());
  for (int y = -reach_; y <= reach_; ++y) {
    for (int x = -reach_; x <= reach_; ++x) {
      const int id = (*pixels)[(y + side / 2) * side + x + side / 2];
      const std::pair rank(id < 0, x * x + y * y);
      if (id == 0 || rank >= best) continue;
      best = rank;
      chosen = std::abs(id);
    }
  }
  return selectionOf(chosen);
}

}  // namespace orrery
