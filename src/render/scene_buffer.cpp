#include "render/scene_buffer.hpp"

#include "render/coverage.hpp"

namespace orrery {
namespace {

/// Whether any later step makes use of colors brighter than white.
bool keepsHighlights(const Settings& settings) { return settings.on(Switch::Tonemap) || settings.on(Switch::Bloom); }

}  // namespace

SceneImage SceneBuffer::draw(const Shot& unprepared) {
  const Shot shot = painter_.prepare(unprepared);
  const Settings& settings = shot.settings;
  const int samples = settings.msaa == Msaa::Off ? 1 : static_cast<int>(settings.value(Setting::MsaaSamples));
  gl::Framebuffer& drawn = samples > 1 ? samples_ : single_;
  if (!settings.on(Switch::Compare)) (samples > 1 ? single_ : samples_) = {};
  drawn.fit({.label = "scene",
             .size = shot.view.size(),
             .samples = samples,
             .attachments = {{gl::Format::Rgba16F}, {gl::Format::Depth24Stencil8}}});
  gl::begin({.target = drawn.target(), .clear = {.color = true, .depthStencil = true}});
  stopwatch_.lap("clear");
  painter_.draw(shot);

  const gl::Framebuffer& resolved = resolveOverSky(shot, drawn);
  sky_.drawStars(shot);
  stopwatch_.lap("resolve and sky");
  return {.color = resolved.texture(), .samples = drawn, .view = shot.view};
}

const gl::Framebuffer& SceneBuffer::resolveOverSky(const Shot& shot, const gl::Framebuffer& drawn) {
  if (drawn.samples() == 1) {
    sky_.drawBox(shot);
    return drawn;
  }
  resolved_.fit(imageSpec("resolved", samples_.size()));
  if (shot.settings.msaa == Msaa::Blit) {
    samples_.blit(0, resolved_.target(), resolved_.target().viewport);
    gl::begin({.target = resolved_.target()});
    sky_.drawBox(shot);
  } else {
    resolveInShader(shot);
  }
  return resolved_;
}

void SceneBuffer::resolveInShader(const Shot& shot) {
  const gl::Rect covered = coverageOf(shot);
  const auto draw = [&](int samples, const gl::Rect& area) {
    const gl::Program& program = resolve_.use(
        {{"SAMPLES", samples}, {"SKY", sky_.hasBox(shot)}, {"KEEP_HIGHLIGHTS", keepsHighlights(shot.settings)}});
    program.set("scene", samples_.texture());
    sky_.setBox(program, shot);
    gl::begin({.target = resolved_.target(), .scissor = area});
    resolve_.draw();
  };
  draw(samples_.samples(), covered);
  for (const gl::Rect& bare : surroundingsOf(covered, samples_.size())) {
    if (bare.size.x > 0 && bare.size.y > 0) draw(0, bare);
  }
  gl::begin({.target = resolved_.target()});
}

}  // namespace orrery
