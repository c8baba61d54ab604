#include "app/commands/commands.hpp"
#include "app/live/adaptive.hpp"
#include "app/offscreen.hpp"
#include "app/platform/platform.hpp"
#include "app/views.hpp"
#include "app/window.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

/// llvmpipe's machine code also depends on the format of the target, and on whether a texture's sides are powers of
/// two. So this draws at the real size, at every scale that `adaptive` may choose.
void rehearseInto(const gl::Target& target, Stage& stage, Interface& ui, Settings settings) {
  using enum gl::DryRun::Reach;
  const Frame catalog = stage.world.catalog();
  stage.renderer.rehearse(catalog, settings, {target}, DriverAfresh);
  stage.renderer.rehearse(catalog, settings, insetOutput(target), DriverAfresh);
  for (const float scale : AdaptiveScale::kSteps) stage.renderer.rehearse(catalog, settings, {target, scale}, Driver);
  stage.renderer.rehearse(catalog, settings, insetOutput(target), Driver);
  settings.set(SwitchGroup::Overlays, true);
  ui.draw({.scene = stage.scene, .world = stage.world, .frame = catalog, .settings = settings, .status = {}},
          layOut(target.viewport.size), target);
  gl::checkErrors();
}

/// Null where there is no display, and so no window to warm up for.
std::unique_ptr<Window> hiddenWindow(Size size) {
  try {
    return std::make_unique<Window>(WindowSpec{.size = size, .visible = false});
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

void warmUp(const Options& options) {
  Settings settings;
  {
    Offscreen screen(options);
    if (!gl::workarounds().warmUpAhead) return;
    settings = screen.shownSettings();
    rehearseInto(screen.target(), screen.stage(), screen.ui(), settings);
  }
  const std::unique_ptr<Window> window = hiddenWindow(options.size.value_or(kDefaultSize));
  if (!window) return;
  Stage stage(loadScene(options.source), options.start);
  Interface ui(systemFonts);
  rehearseInto({.viewport = {.size = window->size()}}, stage, ui, settings);
}

}  // namespace orrery
