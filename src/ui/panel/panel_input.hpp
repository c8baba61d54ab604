#pragma once

#include <glm/vec2.hpp>

// Hands the mouse and keyboard to Dear ImGui. Its own GLFW back end would take events meant for the scene, and its
// older versions drop a press and release that fall in one frame. So send at most one change of a button or key
// between frames.

namespace orrery::panel_input {

enum class Key { Left, Right, Home, End, Backspace, Delete, Enter, Escape, SelectAll, Copy, Cut, Paste };

/// Once for each ImGui context.
void setUp();
void setClipboard(const char* (*read)(), void (*write)(const char*));

void moveCursor(glm::vec2 pixel);
void leave();
void setButton(bool down);
void scroll(float notches);
void setModifiers(bool control, bool shift);
void setKey(Key key, bool down);
void type(unsigned character);

}  // namespace orrery::panel_input
