#include "app/live/session.hpp"

#include <utility>

#include "app/messages.hpp"
#include "app/output/state_file.hpp"
#include "app/platform/interrupt.hpp"
#include "app/platform/platform.hpp"
#include "ui/panel/panel.hpp"

namespace orrery {
namespace {

constexpr double kSecondsUntilStill = 0.25;

}  // namespace

Session::Session(Window& window, const Options& options, std::future<Scene> reading)
    : window_(window),
      stage_(window_, options.source, std::move(reading), options.start),
      interface_(systemFonts, keyLabels()),
      settings_(options.settings),
      provenSettings_(settings_),
      layout_(layOut(glm::max(window_.size(), 1), window_.displayScale())) {
  if (options.tour) perform(Action::Tour);

  // The scene comes first. Fonts and gamepads can wait for the second frame.
  frame_ = world().frame();
  stage_->renderer.draw(frame_, world().shownSettings(settings_), {.target = {.viewport = layout_.viewport()}});
  window_.present();
  stage_.showTitle();
  releaseFreedMemory();
}

void Session::run() {
  deferInterrupts();
  clock_.restart();
  while (!quit_ && !window_.closing() && !interrupted()) {
    window_.poll();
    if (stage_.edited(!board_.status.error.empty())) load(stage_.source(), "Reloaded");
    handleEvents();
    if (const Size size = window_.size(); size != Size{0}) {
      layout_ = layOut(size, window_.displayScale(), panelOpen_);
      step(clock_.lap());
    } else {
      // Minimized: time stands still.
      window_.poll(0.1);
      clock_.restart();
    }
    reportScreenshots(gl::Wait::No);
  }
  finishClick(gl::Wait::Yes);
  reportScreenshots(gl::Wait::Yes);
}

void Session::step(double seconds) {
  finishClick(gl::Wait::No);
  const Controls controls = takeControls(seconds);
  world().advance(seconds, controls);
  board_.advance(seconds, controls.steering());
  frame_ = world().frame();

  const Settings shown = world().shownSettings(settings_);
  const bool hovering = (shown.on(Switch::Hud) || shown.on(Switch::Labels)) && !world().touring();
  picker_.hover(stage_->renderer, frame_, layout_.viewport().size, hovering ? mouse_.pointsAt(layout_) : std::nullopt);
  board_.status.hover = picker_.hovered();
  board_.status.renderScale = chooseScale(shown, seconds);
  // Other settings need other buffers and programs, which is when memory peaks.
  if (std::exchange(lastShown_, shown) != shown) releaseFreedMemory();
  drawScene(shown);

  const gl::Target whole{.viewport = {.size = layout_.size}};
  drawInterface(shown, whole);
  if (std::exchange(screenshotDue_, false)) screenshots_.take(whole);
  window_.setVsync(settings_.on(Switch::Vsync));
  window_.present();
}

float Session::chooseScale(const Settings& shown, double lastFrameSeconds) {
  if (adapted_) adaptive_.observe(lastFrameSeconds);
  // The wait keeps the scale from flipping in each pause of a drag.
  stillSeconds_ = world().still() ? stillSeconds_ + lastFrameSeconds : 0;
  adapted_ = shown.on(Switch::Adaptive) && shown.msaa != Msaa::Window && !shown.on(Switch::Magnifier) &&
             !screenshotDue_ && stillSeconds_ < kSecondsUntilStill;
  return adapted_ ? adaptive_.scale() : 1;
}

void Session::drawScene(const Settings& shown) {
  try {
    stage_->renderer.draw(frame_, shown,
                          {.target = {.viewport = layout_.viewport()}, .scale = board_.status.renderScale});
    provenSettings_ = settings_;
  } catch (const Error& error) {
    // An edited shader may be broken only where a switch has just led.
    settings_ = provenSettings_;
    showError(error.what());
  }
}

void Session::drawInterface(const Settings& shown, const gl::Target& target) {
  Stage& stage = *stage_;
  PanelModel panel{.scene = stage.scene,
                   .world = stage.world,
                   .settings = settings_,
                   .keys = interface_.keys(),
                   .passes = stage.renderer.passTimes()};
  interface_.draw(
      {.scene = stage.scene, .world = stage.world, .frame = frame_, .settings = shown, .status = board_.status},
      layout_, target, layout_.panelWidth > 0 ? &panel : nullptr);

  stage.renderer.timePasses(panel.wantsPassTimes);
  for (const Action action : panel.actions) perform(action);
  if (panel.shipAxes) {
    SceneSource source = stage_.source();
    source.shipAxes = panel.shipAxes;
    load(source, "Turned the ship in");
  }
}

void Session::load(const SceneSource& source, std::string_view verb) {
  finishClick(gl::Wait::Yes);
  try {
    stage_.load(source, settings_);
    // Both hold indices into the old scene.
    picker_ = {};
    frame_ = world().frame();
    board_.status.error.clear();
    board_.notify(fmt::format("{} {}", verb, toText(source.sceneFile().filename())));
    tell(board_.status.notice);
  } catch (const std::exception& error) {
    showError(error.what());
  }
  stage_.showTitle();
  releaseFreedMemory();
  clock_.restart();
}

void Session::showError(const std::string& error) {
  if (std::exchange(board_.status.error, error) != error) tell(error);
}

void Session::reportScreenshots(gl::Wait wait) {
  while (const auto outcome = screenshots_.outcome(wait)) {
    tell(*outcome);
    board_.notify(*outcome);
  }
}

void Session::writeStateTo(const Path& path) const {
  writeState(path, {.scene = stage_->scene,
                    .world = world(),
                    .settings = world().shownSettings(settings_),
                    .size = layout_.viewport().size,
                    .picked = picked_});
}

}  // namespace orrery
