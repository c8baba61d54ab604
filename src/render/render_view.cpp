#include "render/render_view.hpp"

#include <algorithm>
#include <limits>

namespace orrery {
namespace {

/// For what is drawn wider than it is: impostors, thin particles and thin atmospheres.
constexpr float kMarginPixels = 8;
/// Small, so that a rehearsal draws coarse meshes.
constexpr float kRehearsalPixels = 10;

}  // namespace

float ViewSpec::detailPixels(const BoundingSphere& sphere) const {
  if (rehearsal) return kRehearsalPixels;
  if (!settings.on(Switch::Lod)) return 1e9F;
  return camera.focalLength() * sphere.radius / std::max(sphere.gap(), 1e-3F * sphere.radius);
}

void RenderView::finish() {
  // Near to far, so that the depth test spares the hidden pixels. Far to near, so that each blends over what is behind.
  std::ranges::stable_sort(opaque, std::less{}, &Draw::distance);
  std::ranges::stable_sort(transparent, std::greater{}, &Draw::distance);

  float nearest = std::numeric_limits<float>::max();
  float farthest = 0;
  for (const std::vector<Draw>* draws : {&opaque, &transparent}) {
    for (const Draw& draw : *draws) {
      if (!draw.nearest) continue;
      nearest = std::min(nearest, *draw.nearest);
      farthest = std::max(farthest, glm::length(draw.bounds.center) + draw.bounds.radius);
    }
  }
  if (farthest > 0) depth = DepthSlices(0.8F * nearest * camera.leastDepthShare(), farthest, camera.focalLength());
  lighting.upload();
}

gl::Rect RenderView::coverage() const {
  const glm::vec2 size = camera.size();
  glm::vec2 low = size;
  glm::vec2 high(0);
  for (const std::vector<Draw>* draws : {&opaque, &transparent}) {
    for (const Draw& draw : *draws) {
      const auto [from, to] = camera.boundsOf(draw.bounds);
      low = glm::min(low, from);
      high = glm::max(high, to);
    }
  }
  const glm::ivec2 first = glm::clamp(low - kMarginPixels, glm::vec2(0), size);
  const glm::ivec2 last = glm::clamp(high + kMarginPixels, glm::vec2(first), size);
  return {.origin = first, .size = last - first};
}

void DrawContext::setLights(const gl::Program& program, const LightSet& lights) const {
  view.lighting.set(program, lights);
  if (shadowAtlas) program.set("shadowAtlas", shadowAtlas->texture(), gl::Filter::Nearest);
}

void DrawContext::setCamera(const gl::Program& program) const {
  program.set("clipFromWorld", camera.projectionMatrix(slice.nearPlane, slice.farPlane) * camera.viewMatrix());
  program.set("depthSlice", slice.shown);
  program.set("focalLength", camera.focalLength());
  program.set("pictureSize", glm::vec2(camera.size()));
  program.set("pictureOrigin", glm::vec2(origin));
}

}  // namespace orrery
