#pragma once

#include <string_view>
#include "app/live/picker.hpp"
#include "app/live/session_state.hpp"
#include "ui/actions.hpp"

namespace orrery {

/// Does what the user asks for, whether by a key, the gamepad, the panel or a file, and tells them how it went.
class ActionPerformer {
 public:
  ActionPerformer(SessionState& state, Picker& picker) : state_(state), picker_(picker) {}

  void perform(Action action);
  void toggle(Switch id);
  /// Of the scene's own effects, the one that has this key, if any does.
  void toggleEffect(std::string_view key);
  /// `verb` begins the notice, as in "Reloaded scene.toml". If the load fails, the old scene flies on.
  void load(const SceneSource& source, std::string_view verb);

 private:
  void changeTime(void (World::*change)());
  void chooseCamera(CameraMode mode, Action action);
  void goToTarget();
  void toggleTour();
  void nextMsaa();
  void nextView();
  void lockMouse(bool locked);
  void showPanel(bool open);
  void closeOrQuit();

  SessionState& state_;
  Picker& picker_;
};

}  // namespace orrery
