#pragma once

#include "app/live/adaptive.hpp"
#include "app/live/screenshots.hpp"
#include "app/live/session_state.hpp"
#include "ui/interface.hpp"
#include "ui/panel/panel.hpp"

namespace orrery {

/// Puts the session's frame on the screen. A broken shader or an OpenGL error is shown, and the flight goes on.
class Presenter {
 public:
  Presenter(SessionState& state, Interface& ui) : state_(state), interface_(ui) {}

  /// Shows the scene alone, so that nobody waits for the fonts. Throws Error, as there is no flight to go on with yet.
  void showFirstFrame();

  /// The three steps of every later frame, in order. drawInterface() gives the panel, with what was asked for in it.
  void drawScene(const Settings& shown, double lastFrameSeconds);
  PanelModel drawInterface(const Settings& shown, EditorView editor);
  void present();

  /// Tells the user of the screenshots that have been saved since the last call.
  void reportScreenshots(gl::Wait wait);

 private:
  float chooseScale(const Settings& shown, double lastFrameSeconds);
  gl::Target wholeWindow() const { return {.viewport = {.size = state_.layout.size}}; }

  SessionState& state_;
  Interface& interface_;
  Screenshots screenshots_;
  /// The last that a frame could be drawn with.
  Settings provenSettings_;
  Settings lastShown_;

  AdaptiveScale adaptive_;
  /// Whether the last frame was drawn at the scale that adaptive_ chose, and so tells it something.
  bool adapted_ = false;
  double stillSeconds_ = 0;
};

}  // namespace orrery
