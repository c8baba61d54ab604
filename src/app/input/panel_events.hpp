#pragma once

#include "app/window.hpp"

namespace orrery {

/// Lets the panel's fields copy and paste. Needs a window and an Interface.
void shareClipboard();

/// Hands an event to the panel. True if the panel must be drawn before it is given another.
bool sendToPanel(const Event& event);

/// Whether Ctrl, or Command, is down after this event.
bool controlHeld(const KeyEvent& event);

/// The panel needs to know of Ctrl and Shift even while the keyboard flies the ship.
void sendModifiers(const KeyEvent& event);

}  // namespace orrery
