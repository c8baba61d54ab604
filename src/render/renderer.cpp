#include "render/renderer.hpp"

#include "render/id_reader.hpp"
#include "render/ids.hpp"
#include "render/inspection_views.hpp"
#include "render/magnifier.hpp"
#include "render/outline.hpp"
#include "render/post/chain.hpp"

namespace orrery {

struct Renderer::Passes {
  Passes(const Scene& drawn, const Path& shaders, const Progress& progress, const Passes* earlier)
      : scene(drawn),
        textures(scene, progress, earlier ? &earlier->textures : nullptr),
        painter(shaders, scene, textures, stopwatch),
        sky(shaders, scene, textures),
        offscreen(shaders, painter, sky, stopwatch),
        chain(shaders, stopwatch),
        views(shaders, painter),
        magnifier(shaders),
        fill(shaders, "fill.frag"),
        ids(painter) {}

  void drawIntoWindow(const Shot& unprepared, const gl::Target& window);
  void drawPlainSide(const Shot& full, const gl::Target& target);
  void drawDivider(const gl::Target& target, double share);

  const Scene& scene;
  gl::Stopwatch stopwatch;
  TextureLibrary textures;
  Painter painter;
  Sky sky;
  SceneBuffer offscreen;
  PostChain chain;
  InspectionViews views;
  Magnifier magnifier;
  ScreenPass fill;
  IdReader ids;
  /// Of the last frame, so that a click meets what was shown.
  Settings settings;
};

Renderer::Renderer(const Scene& scene, const Path& shaderFolder, const Progress& progress, const Renderer* earlier)
    : passes_(std::make_unique<Passes>(scene, shaderFolder, progress, earlier ? earlier->passes_.get() : nullptr)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, const Settings& settings, const Output& output) {
  Passes& passes = *passes_;
  const gl::Target& target = output.target;
  const Size size = target.viewport.size;
  if (size.x <= 0 || size.y <= 0) return;
  passes.settings = settings;
  passes.stopwatch.start();

  const Size scaled = glm::max(Size(glm::round(glm::vec2(size) * output.scale)), 1);
  const Shot shot{passes.scene, frame, settings, {frame.camera, scaled}, {}, output.scale * output.scale};
  const Shot direct{passes.scene, frame, settings, {frame.camera, size}, target.viewport.origin};

  if (settings.view != View::Lit) passes.chain.skipFrame();
  if (settings.view == View::Lit) passes.views.release();
  if (settings.view == View::Samples) {
    passes.views.drawSamples(passes.offscreen.draw(shot), target);
  } else if (settings.view != View::Lit) {
    passes.views.drawFacts(shot, target);
  } else if (settings.msaa == Msaa::Window) {
    passes.drawIntoWindow(direct, target);
  } else {
    passes.chain.draw(shot, passes.offscreen.draw(shot), target);
  }
  if (settings.on(Switch::Compare)) passes.drawPlainSide(shot, target);

  if (settings.on(Switch::Outline)) drawOutline(passes.painter, direct, target);
  if (settings.on(Switch::Magnifier)) passes.magnifier.draw(settings, target);
  if (settings.on(Switch::Compare)) passes.drawDivider(target, settings.value(Setting::CompareDivider));
  passes.stopwatch.lap("overlays");
}

void Renderer::Passes::drawIntoWindow(const Shot& unprepared, const gl::Target& window) {
  const Shot shot = painter.prepare(unprepared);
  gl::begin({.target = window, .clear = {.color = true, .depthStencil = true}, .encodeSrgb = true});
  sky.drawBox(shot);
  sky.drawStars(shot);
  painter.draw(shot);
  gl::begin({.target = window});  // What is drawn next is already in sRGB.
}

void Renderer::Passes::drawPlainSide(const Shot& full, const gl::Target& target) {
  Settings plain = full.settings;
  plain.msaa = Msaa::Off;
  gl::Rect side = target.viewport;
  side.size.x = static_cast<int>(side.size.x * plain.value(Setting::CompareDivider));
  const Shot shot{scene, full.frame, plain, full.view, {}, full.detail};
  chain.drawPlain(offscreen.draw(shot), {.target = target, .scissor = side});
}

void Renderer::Passes::drawDivider(const gl::Target& target, double share) {
  const auto [origin, size] = target.viewport;
  const int width = 1 + size.y / 720;
  fill.use().set("color", glm::vec4(0.8F));
  gl::begin({.target = target,
             .scissor = gl::Rect{origin + Size(static_cast<int>(size.x * share) - width / 2, 0), {width, size.y}}});
  fill.draw(gl::Blend::Over);
}

void Renderer::requestPick(const Frame& frame, Size picture, glm::ivec2 pixel) {
  Settings settings = passes_->settings;
  settings.set(Switch::Culling, true);
  passes_->ids.request({passes_->scene, frame, settings, {frame.camera, picture}}, pixel);
}

std::optional<Selection> Renderer::takePick(gl::Wait wait) {
  const std::optional<int> id = passes_->ids.take(wait);
  if (!id) return {};
  return selectionOf(passes_->scene, *id);
}

void Renderer::timePasses(bool on) { passes_->stopwatch.enable(on); }

const std::vector<gl::PassTime>& Renderer::passTimes() const { return passes_->stopwatch.laps(); }

}  // namespace orrery
