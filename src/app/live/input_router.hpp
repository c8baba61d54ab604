#pragma once

#include "app/input/gamepad.hpp"
#include "app/input/keyboard.hpp"
#include "app/live/action_performer.hpp"
#include "app/live/picker.hpp"
#include "app/live/session_state.hpp"
#include "ui/interface.hpp"

namespace orrery {

/// Sends each of the window's events to where it belongs: the panel, the flight controls, a pick, an edit or an action.
class InputRouter {
 public:
  InputRouter(SessionState& state, const Interface& ui, Picker& picker, Editor& editor, ActionPerformer& actions)
      : state_(state), interface_(ui), picker_(picker), editor_(editor), actions_(actions) {}

  /// Events are handled in the order in which they happened, however slow the frame. One whose effect has to be drawn
  /// first leaves the rest in the queue.
  void handleEvents();
  /// Adds up the keys, the mouse and the gamepad for a frame of this length, and performs the gamepad's actions.
  Controls takeControls(double seconds);

 private:
  /// Whether more events may be handled before the next frame is drawn.
  enum class Next { Continue, DrawFirst };

  Next handle(const KeyEvent& event);
  /// Absent if the key is not the editor's.
  std::optional<Next> handleEditingKey(const KeyEvent& event);
  Next handle(const TextEvent& event);
  Next handle(const CursorEvent& event);
  Next handle(const ButtonEvent& event);
  Next handle(const WheelEvent& event);
  Next handle(const DropEvent& event);

  SessionState& state_;
  const Interface& interface_;
  Picker& picker_;
  Editor& editor_;
  ActionPerformer& actions_;
  FlightKeys keys_;
  GamepadMapping gamepad_;
};

}  // namespace orrery
