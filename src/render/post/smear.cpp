// Blending with the previous frame leaves separate copies of anything fast. Smearing each frame back along its motion
// first joins them into a streak.
#include "render/passes/msaa_resolve.hpp"
#include "render/post/effects.hpp"

namespace orrery {
namespace {

constexpr int kTile = 8;

gl::RenderTarget findMotions(Resources& resources, const gl::Framebuffer& halved, const RenderView& view,
                             const MotionRecord& before) {
  gl::RenderTarget motions = resources.targets.acquire(imageSpec(halved.size()));
  const ScreenPass pass(resources, "post/smear_motion.frag");
  pass.set("halved", halved.texture(), gl::Filter::Nearest)
      .set("rayFromUv", view.camera.rayFromUv())
      .set("focalLength", view.camera.focalLength());
  for (const Mover& mover : before.moversIn(view.frame, view.camera)) {
    gl::Rect area = motions->target().viewport;
    if (mover.bounds.radius > 0) {
      const auto [low, high] = view.camera.boundsOf(mover.bounds);
      const glm::ivec2 first = glm::clamp(low / 2.0F, glm::vec2(0), glm::vec2(area.size));
      area = {first, glm::ivec2(glm::clamp(high / 2.0F + 1.0F, glm::vec2(first), glm::vec2(area.size))) - first};
    }
    pass.set("bounds", mover.bounds.packed())
        .set("previousClipFromWorld", mover.previousClipFromWorld)
        .draw({.target = motions->target(), .scissor = area});
  }
  return motions;
}

/// For each tile, the fastest motion that crossed it.
gl::RenderTarget findStreaks(Resources& resources, const gl::Framebuffer& motions) {
  const Size count = shrunk(motions.size(), kTile);
  const gl::RenderTarget tiles = ScreenPass(resources, "post/smear_tiles.frag", {{"TILE", kTile}})
                                     .set("motions", motions.texture(), gl::Filter::Nearest)
                                     .drawImage(count);
  gl::RenderTarget streaks = resources.targets.acquire(
      {.label = "smear", .size = count, .attachments = {{gl::Format::Rgba16F}, {gl::Format::Depth24Stencil8}}});
  gl::begin({.target = streaks->target(), .clear = {.color = true, .depthStencil = true}});
  const gl::Program& program =
      resources.shaders.use({"post/smear_streak.vert", "post/smear_streak.frag", {{"TILE", kTile}}});
  program.set("tiles", tiles->texture(), gl::Filter::Nearest);
  gl::apply({.depth = gl::Depth::Write, .clampDepth = true});
  resources.numberedVertices.draw(program, gl::Primitive::TriangleStrip, gl::stripOf(1),
                                  static_cast<std::size_t>(count.x) * count.y);
  return streaks;
}

}  // namespace

gl::RenderTarget smear(Resources& resources, const gl::Framebuffer& image, const gl::Framebuffer& scene,
                       const RenderView& view, const MotionRecord& before) {
  const Size half = shrunk(image.size(), 2);
  const gl::RenderTarget halved =
      ScreenPass(resources, "post/smear_halve.frag", {samplesOf(scene)})
          .set("image", image.texture())
          .set("depths", scene.texture(1), gl::Filter::Nearest)
          .set("depthSlices", view.depth.packed())
          .drawNew({.label = "smear", .size = half, .attachments = {{gl::Format::Rgba32F}}});
  const gl::RenderTarget motions = findMotions(resources, *halved, view, before);
  const gl::RenderTarget streaks = findStreaks(resources, *motions);

  const auto pass = [&](const char* fragment) {
    const ScreenPass step(resources, fragment, {{"TAPS", view.quality().smearTaps}});
    step.set("streaks", streaks->texture(), gl::Filter::Nearest)
        .set("streakScale", glm::vec2(half) / glm::vec2(streaks->size() * kTile));
    return step;
  };
  gl::RenderTarget smeared = pass("post/smear_gather.frag")
                                 .set("halved", halved->texture(), gl::Filter::Nearest)
                                 .set("motions", motions->texture(), gl::Filter::Nearest)
                                 .drawImage(half);
  smeared = pass("post/smear_fill.frag").set("smeared", smeared->texture()).drawImage(half);
  gl::RenderTarget merged = pass("post/smear_merge.frag")
                                .set("image", image.texture(), gl::Filter::Nearest)
                                .set("smeared", smeared->texture())
                                .set("motions", motions->texture(), gl::Filter::Nearest)
                                .drawImage(image.size());
  resources.timer.lap("smear");
  return merged;
}

}  // namespace orrery
