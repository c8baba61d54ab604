#pragma once

#include "app/input/mouse.hpp"
#include "app/live/live_stage.hpp"
#include "app/live/status_board.hpp"

namespace orrery {

/// What the parts of a Session share. Whatever only one of them needs stays private to it.
struct SessionState {
  World& world() const { return stage->world; }
  void lockMouse(bool locked) {
    mouse.lock(locked);
    window.lockCursor(locked);
    board.status.mouseLocked = locked;
  }

  Window& window;
  LiveStage stage;
  /// As the user chose them. The tour may show others.
  Settings settings;
  StatusBoard board;
  Mouse mouse;
  /// Runs from one frame to the next. It restarts after a wait, so that the scene does not jump.
  Stopwatch clock;

  /// What the user is looking at, and so what a click refers to.
  Frame frame;
  ScreenLayout layout;

  bool panelOpen = false;
  bool screenshotDue = false;
  bool quit = false;
};

}  // namespace orrery
