#pragma once

#include <string_view>
#include "app/live/editor.hpp"
#include "app/live/session_state.hpp"
#include "ui/actions.hpp"

namespace orrery {

/// Does what the user asks for, whether by a key, the gamepad or the panel, and tells them how it went.
class ActionPerformer {
 public:
  ActionPerformer(SessionState& state, Editor& editor) : state_(state), editor_(editor) {}

  void perform(Action action);
  void toggle(Switch id);
  /// Of the scene's own effects, the one that has this key, if any does.
  void toggleEffect(std::string_view key);
  /// Asks first, if there are unsaved edits.
  void quit();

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
  Editor& editor_;
};

}  // namespace orrery
