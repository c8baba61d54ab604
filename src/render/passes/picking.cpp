#include "render/passes/picking.hpp"

#include <limits>

#include "render/drawables/ids.hpp"
#include "render/passes/scene_passes.hpp"

namespace orrery {
namespace {

constexpr int kReach = 4;
/// Points are clipped by their centers, so the drawing has a margin for those that reach in from outside.
constexpr int kMargin = 3;
constexpr int kSide = 2 * (kReach + kMargin) + 1;
/// A disc of this radius always covers the center of some pixel.
constexpr float kSmallestSphere = 0.8F;

}  // namespace

void Picking::request(Resources& resources, const Drawables& drawables, ViewSpec spec, glm::ivec2 pixel) {
  const glm::ivec2 center(pixel.x, spec.camera.size().y - 1 - pixel.y);
  spec.camera = spec.camera.cropped(center - kSide / 2, Size(kSide));
  spec.shading = Shading::Flat;
  spec.smallestSphere = kSmallestSphere;
  const RenderView view = drawables.cullAndChooseDetail(spec);

  const gl::RenderTarget ids =
      resources.targets.acquire({.label = "picking",
                                 .size = Size(kSide),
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

  int nearestId = 0;
  int nearest = std::numeric_limits<int>::max();
  for (int y = -kReach; y <= kReach; ++y) {
    for (int x = -kReach; x <= kReach; ++x) {
      const int id = (*pixels)[(y + kSide / 2) * kSide + x + kSide / 2];
      if (id == 0 || x * x + y * y >= nearest) continue;
      nearest = x * x + y * y;
      nearestId = id;
    }
  }
  return selectionOf(nearestId);
}

}  // namespace orrery
