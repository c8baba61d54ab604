#include "app/live/presenter.hpp"
#include <utility>
#include "app/platform/platform.hpp"
#include "app/views.hpp"
#include "assets/error.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

constexpr double kSecondsUntilStill = 0.25;

}  // namespace

void Presenter::showFirstFrame() {
  drawViews(*state_.stage, state_.frame, state_.world().shownSettings(state_.settings),
            {.target = {.viewport = state_.layout.viewport()}, .displayScale = state_.window.displayScale()});
  provenSettings_ = state_.settings;
  state_.window.present();
}

void Presenter::drawScene(const Settings& shown, double lastFrameSeconds) {
  const float scale = chooseScale(shown, lastFrameSeconds);
  state_.board.status.renderScale = scale;
  // Other settings need other buffers and programs, which is when memory peaks.
  if (std::exchange(lastShown_, shown) != shown) releaseFreedMemory();
  try {
    drawViews(*state_.stage, state_.frame, shown,
              {.target = {.viewport = state_.layout.viewport()},
               .scale = scale,
               .displayScale = state_.window.displayScale()});
    provenSettings_ = state_.settings;
  } catch (const Error& error) {
    // A switch may have asked for more than the driver can give, such as a larger buffer.
    provenSettings_.effects = state_.settings.effects;  // A reload may have changed them since.
    state_.settings = provenSettings_;
    state_.board.showError(error.what());
  }
}

float Presenter::chooseScale(const Settings& shown, double lastFrameSeconds) {
  if (adapted_) adaptive_.observe(lastFrameSeconds);
  // The wait keeps the scale from flipping in each pause of a drag.
  stillSeconds_ = state_.world().still() ? stillSeconds_ + lastFrameSeconds : 0;
  adapted_ = shown.on(Switch::Adaptive) && shown.msaa != Msaa::Window && !shown.on(Switch::Magnifier) &&
             !state_.screenshotDue && stillSeconds_ < kSecondsUntilStill;
  return adapted_ ? adaptive_.scale() : 1;
}

PanelModel Presenter::drawInterface(const Settings& shown, EditorView editor) {
  Stage& stage = *state_.stage;
  PanelModel panel{.scene = stage.scene,
                   .world = stage.world,
                   .settings = state_.settings,
                   .keys = interface_.keys(),
                   .passes = stage.renderer.passTimes(),
                   .editor = std::move(editor),
                   .guestShip = !state_.stage.source().ship.empty() || state_.stage.source().shipAxes};
  interface_.draw({.scene = stage.scene,
                   .world = stage.world,
                   .frame = state_.frame,
                   .settings = shown,
                   .status = state_.board.status},
                  state_.layout, wholeWindow(), state_.layout.panelWidth > 0 ? &panel : nullptr);

  stage.renderer.timePasses(panel.wantsPassTimes);
  return panel;
}

void Presenter::present() {
  if (std::exchange(state_.screenshotDue, false)) screenshots_.take(wholeWindow());
  try {
    gl::checkErrors();
  } catch (const Error& error) {
    state_.board.showErrorOnce(error.what());
  }
  state_.window.setVsync(state_.settings.on(Switch::Vsync));
  state_.window.present();
}

void Presenter::reportScreenshots(gl::Wait wait) {
  while (const auto outcome = screenshots_.outcome(wait)) state_.board.announce(*outcome);
}

}  // namespace orrery
