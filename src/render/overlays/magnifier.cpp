#include "render/overlays/overlays.hpp"
#include "render/screen_pass.hpp"

namespace orrery {
namespace {

/// In heights of the picture.
constexpr double kRadius = 0.22;

/// The part of a square that lies in the viewport.
gl::Rect squareWithin(const gl::Rect& viewport, glm::ivec2 center, int reach) {
  const glm::ivec2 low = glm::max(center - reach, viewport.origin);
  return {.origin = low, .size = glm::min(center + reach + 1, viewport.origin + viewport.size) - low};
}

}  // namespace

void drawMagnifier(Resources& resources, const Settings& settings, const gl::Target& target) {
  const gl::Rect& viewport = target.viewport;
  const glm::dvec2 share(settings.value(Setting::MagnifierX), 1 - settings.value(Setting::MagnifierY));
  const glm::ivec2 center =
      viewport.origin + glm::min(glm::ivec2(share * glm::dvec2(viewport.size)), viewport.size - 1);
  const auto radius = static_cast<int>(kRadius * viewport.size.y);
  const auto zoom = static_cast<int>(settings.value(Setting::MagnifierZoom));

  const gl::Rect source = squareWithin(viewport, center, radius / zoom + 1);
  const gl::RenderTarget pixels =
      resources.targets.acquire({.label = "magnifier", .size = source.size, .attachments = {{gl::Format::Rgba8}}});
  gl::copyToTexture({.framebuffer = target.framebuffer, .viewport = source}, pixels->texture());

  ScreenPass(resources, "overlays/magnifier.frag")
      .set("pixels", pixels->texture())
      .set("center", glm::vec2(center))
      .set("middle", glm::vec2(center - source.origin))
      .set("radius", static_cast<float>(radius))
      .set("zoom", static_cast<float>(zoom))
      .draw({.target = target, .scissor = squareWithin(viewport, center, radius)}, gl::Blend::Over);
}

}  // namespace orrery
