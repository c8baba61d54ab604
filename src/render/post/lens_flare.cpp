#include "render/passes/msaa_resolve.hpp"
#include "render/post/effects.hpp"

namespace orrery {
namespace {

/// As many as flare.vert lists.
constexpr std::size_t kElements = 8;

}  // namespace

gl::RenderTarget lensFlare(Resources& resources, gl::RenderTarget glare, const gl::Framebuffer& scene,
                           const RenderView& view) {
  const Viewpoint& camera = view.camera;
  for (const FrameLight& light : view.frame.lights) {
    const BoundingSphere star{light.position, light.starRadius};
    const std::optional<glm::vec2> pixel = camera.pixelOf(star.center);
    if (isNothing(light.star) || !pixel || !camera.frustum().intersects(star)) continue;

    const bool fresh = glare == nullptr;
    if (fresh) glare = resources.targets.acquire(imageSpec(shrunk(camera.size(), kGlareDivisor)));
    // A star that fills the view makes no distinct ghosts.
    const float radius = camera.pixelRadius(star);
    const float strength = static_cast<float>(view.settings.value(Setting::FlareStrength)) *
                           (1 - glm::smoothstep(0.05F, 0.22F, radius / static_cast<float>(camera.size().y)));
    const gl::Program& program = resources.shaders.use({"post/flare.vert", "post/flare.frag", {samplesOf(scene)}});
    program.set("depths", scene.texture(1), gl::Filter::Nearest);
    program.set("depthSlices", view.depth.packed());
    program.set("star", glm::vec4(*pixel, radius, 0.97F * (camera.depthOf(star.center) - star.radius)));
    program.set("starColor", strength * light.radiance / std::max(luminance(light.radiance), 1.0F));
    program.set("glareSize", glm::vec2(glare->size() * kGlareDivisor));
    gl::begin({.target = glare->target(), .clear = {.color = fresh}});
    gl::apply({.blend = gl::Blend::Over});
    resources.numberedVertices.draw(program, gl::Primitive::TriangleStrip, gl::stripOf(1), kElements);
  }
  resources.timer.lap("lens flare");
  return glare;
}

}  // namespace orrery
