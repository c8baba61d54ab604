#pragma once

#include "app/cli/options.hpp"
#include "app/input/gamepad.hpp"
#include "app/input/keyboard.hpp"
#include "app/input/mouse.hpp"
#include "app/live/adaptive.hpp"
#include "app/live/live_stage.hpp"
#include "app/live/picker.hpp"
#include "app/live/screenshots.hpp"
#include "app/live/status_board.hpp"
#include "ui/interface.hpp"

namespace orrery {

/// One flight in the window. session.cpp has the frame, session_input.cpp routes events, and session_actions.cpp
/// says what each action does.
class Session {
 public:
  /// `reading` gives the scene that the options name. Throws Error.
  Session(Window& window, const Options& options, std::future<Scene> reading);

  /// Returns when the user quits.
  void run();
  void writeStateTo(const Path& path) const;

 private:
  /// Whether more events may be handled before the next frame is drawn.
  enum class Next { Continue, DrawFirst };

  void step(double seconds);
  float chooseScale(const Settings& shown, double lastFrameSeconds);
  void drawScene(const Settings& shown);
  void drawInterface(const Settings& shown, const gl::Target& target);
  void load(const SceneSource& source, std::string_view verb);
  void showError(const std::string& error);
  void reportScreenshots(gl::Wait wait);

  void handleEvents();
  Next handle(const KeyEvent& event);
  Next handle(const TextEvent& event);
  Next handle(const CursorEvent& event);
  Next handle(const ButtonEvent& event);
  Next handle(const WheelEvent& event);
  Next handle(const DropEvent& event);
  Controls takeControls(double seconds);
  void finishClick(gl::Wait wait);

  void perform(Action action);
  void toggle(Switch id);
  void chooseCamera(CameraMode mode, Action action);
  void goToTarget();
  void toggleTour();
  void nextMsaa();
  void nextView();
  void changeTime(void (World::*change)());
  void lockMouse(bool locked);
  void showPanel(bool open);
  void closeOrQuit();
  void refuse(const std::string& why);

  World& world() const { return stage_->world; }

  Window& window_;
  LiveStage stage_;
  Interface interface_;
  Settings settings_;
  /// The last that a frame could be drawn with.
  Settings provenSettings_;
  Settings lastShown_;
  StatusBoard board_;

  FlightKeys keys_;
  Mouse mouse_;
  GamepadMapping gamepad_;
  Picker picker_;
  AdaptiveScale adaptive_;
  Screenshots screenshots_;
  Stopwatch clock_;

  /// What the user is looking at, and so what a click refers to.
  Frame frame_;
  ScreenLayout layout_;

  std::string picked_;
  /// Whether the last frame was drawn at the scale that adaptive_ chose, and so tells it something.
  bool adapted_ = false;
  double stillSeconds_ = 0;
  bool panelOpen_ = false;
  bool screenshotDue_ = false;
  bool quit_ = false;
};

}  // namespace orrery
