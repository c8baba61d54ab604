#include "app/live/session.hpp"
#include <utility>
#include "app/input/panel_events.hpp"
#include "app/output/state_file.hpp"
#include "app/platform/interrupt.hpp"
#include "app/platform/platform.hpp"

namespace orrery {
namespace {

/// A longer frame was a wait: Wayland holds a hidden window in its swap, and a laptop sleeps. The scene skips it.
constexpr double kLongestFrame = 0.5;

}  // namespace

Session::Session(Window& window, const Options& options, std::future<Scene> reading)
    : state_{.window = window,
             .stage = LiveStage(window, options.source, std::move(reading), options.start),
             .layout = layOut(glm::max(window.size(), 1), window.displayScale())},
      interface_(systemFonts, keyLabels()) {
  shareClipboard();
  state_.settings = options.startingSettings(state_.stage->scene, defaultQuality());
  if (options.tour) actions_.perform(Action::Tour);
  state_.frame = state_.world().frame();
  presenter_.showFirstFrame();
  state_.stage->compilePrograms(state_.settings, 0);
  state_.stage.showTitle();
  releaseFreedMemory();
}

void Session::run() {
  Window& window = state_.window;
  deferInterrupts();
  state_.clock.restart();
  while (!state_.quit && !interrupted()) {
    window.poll();
    if (window.closing()) {
      window.stayOpen();
      actions_.quit();
    }
    if (state_.stage.edited(!state_.board.status.error.empty())) editor_.load(state_.stage.source(), "Reloaded");
    input_.handleEvents();
    if (const Size size = window.size(); size != Size{0}) {
      state_.layout = layOut(size, window.displayScale(), state_.panelOpen);
      const double seconds = state_.clock.lap();
      advance(seconds);
      draw(seconds);
    } else {
      // Minimized: time stands still.
      window.poll(0.1);
      state_.clock.restart();
    }
    presenter_.reportScreenshots(gl::Wait::No);
  }
  if (!state_.quit) editor_.rescue();
  picker_.collect(gl::Wait::Yes);
  presenter_.reportScreenshots(gl::Wait::Yes);
}

void Session::advance(double seconds) {
  picker_.collect(gl::Wait::No);
  const Controls controls = input_.takeControls(seconds);
  // A drag needs the view and the time to stand still.
  if (!editor_.dragging()) state_.world().advance(std::min(seconds, kLongestFrame), controls);
  state_.board.advance(seconds, controls.steering());
  state_.frame = state_.world().frame();
}

void Session::draw(double seconds) {
  const Settings shown = state_.world().shownSettings(state_.settings);
  picker_.hover(shown);
  presenter_.drawScene(shown, seconds);
  const PanelModel panel =
      presenter_.drawInterface(shown, state_.layout.panelWidth > 0 ? editor_.view() : EditorView{});
  for (const EditRequest& edit : panel.edits) editor_.perform(edit);
  editor_.endFrame(panel.busy, panel.dropTarget);
  for (const Action action : panel.actions) actions_.perform(action);
  if (panel.shipAxes) {
    SceneSource source = state_.stage.source();
    source.shipAxes = panel.shipAxes;
    editor_.load(source, "Turned the ship in");
  }
  presenter_.present();
}

void Session::writeStateTo(const Path& path) const {
  writeState(path, {.scene = state_.stage->scene,
                    .world = state_.world(),
                    .settings = state_.world().shownSettings(state_.settings),
                    .size = state_.layout.viewport().size,
                    .picked = picker_.picked()});
}

}  // namespace orrery
