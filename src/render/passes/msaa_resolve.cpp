#include "render/passes/msaa_resolve.hpp"

#include <array>

#include "render/passes/skybox.hpp"

namespace orrery {
namespace {

/// What is left of a picture around a rectangle. Some of the pieces may be empty.
std::array<gl::Rect, 4> surroundingsOf(const gl::Rect& inner, Size picture) {
  const glm::ivec2 low = inner.origin;
  const glm::ivec2 high = inner.origin + inner.size;
  return {{{{0, 0}, {picture.x, low.y}},
           {{0, high.y}, {picture.x, picture.y - high.y}},
           {{0, low.y}, {low.x, inner.size.y}},
           {{high.x, low.y}, {picture.x - high.x, inner.size.y}}}};
}

/// Our own mean of the samples, which can weigh them so that a bright edge stays smooth.
void resolveInShader(Resources& resources, const gl::Framebuffer& scene, const RenderView& view,
                     const gl::Target& image) {
  const bool keepsHighlights = view.settings.on(Switch::Tonemap) || view.settings.on(Switch::Bloom);
  const ScreenPass resolve(resources, "passes/msaa_resolve.frag",
                           {samplesOf(scene), {"SKYBOX", showsSkybox(view)}, {"KEEP_HIGHLIGHTS", keepsHighlights}});
  setSkybox(resolve, resources, view);
  const gl::Rect covered = view.coverage();
  resolve.set("scene", scene.texture()).draw({.target = image, .scissor = covered});

  // Where nothing was drawn there is nothing to resolve.
  for (const gl::Rect& bare : surroundingsOf(covered, scene.size())) {
    const bool empty = bare.size.x == 0 || bare.size.y == 0;
    if (!empty || view.rehearsal) drawSkybox(resources, view, {.target = image, .scissor = bare}, gl::Blend::Off);
  }
}

}  // namespace

gl::RenderTarget msaaResolve(Resources& resources, const gl::RenderTarget& scene, const RenderView& view) {
  // With one sample to a pixel, the scene is the image already.
  gl::RenderTarget image = scene->samples() > 1 ? resources.targets.acquire(imageSpec(scene->size())) : scene;
  if (image != scene && view.settings.msaa == Msaa::Shader) {
    resolveInShader(resources, *scene, view, image->target());
    return image;
  }
  // glBlitFramebuffer takes the plain mean of each pixel's samples.
  if (image != scene) scene->blit(0, image->target(), image->target().viewport);
  drawSkybox(resources, view, {.target = image->target()}, gl::Blend::Behind);
  return image;
}

}  // namespace orrery
