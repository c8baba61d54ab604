#include "app/input/panel_events.hpp"

#include <algorithm>

#include "app/glfw.hpp"
#include "ui/panel/panel_input.hpp"

namespace orrery {
namespace {

std::optional<panel_input::Key> editingKey(int key) {
  using enum panel_input::Key;
  switch (key) {
    case GLFW_KEY_LEFT: return Left;
    case GLFW_KEY_RIGHT: return Right;
    case GLFW_KEY_HOME: return Home;
    case GLFW_KEY_END: return End;
    case GLFW_KEY_BACKSPACE: return Backspace;
    case GLFW_KEY_DELETE: return Delete;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Enter;
    case GLFW_KEY_ESCAPE: return Escape;
    case GLFW_KEY_A: return SelectAll;
    case GLFW_KEY_C: return Copy;
    case GLFW_KEY_X: return Cut;
    case GLFW_KEY_V: return Paste;
    default: return std::nullopt;
  }
}

/// X11 reports the modifiers as they were before the event, so a modifier's own event has to speak for it.
bool held(const KeyEvent& event, bool before, std::initializer_list<int> keys) {
  return std::ranges::count(keys, event.key) > 0 ? event.pressed : before;
}

}  // namespace

void shareClipboard() {
  panel_input::setClipboard([] { return glfwGetClipboardString(nullptr); },
                            [](const char* text) { glfwSetClipboardString(nullptr, text); });
}

bool sendToPanel(const Event& event) {
  if (const auto* cursor = std::get_if<CursorEvent>(&event)) {
    cursor->pixel ? panel_input::moveCursor(*cursor->pixel) : panel_input::leave();
  } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
    panel_input::scroll(static_cast<float>(wheel->notches));
  } else if (const auto* text = std::get_if<TextEvent>(&event)) {
    panel_input::type(text->character);
  } else if (const auto* button = std::get_if<ButtonEvent>(&event); button && button->button == Button::Left) {
    panel_input::setButton(button->pressed);
    return true;
  } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
    const auto editing = editingKey(key->key);
    if (editing) panel_input::setKey(*editing, key->pressed);
    return editing.has_value();
  }
  return false;
}

bool controlHeld(const KeyEvent& event) {
  return held(event, event.control,
              {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER});
}

void sendModifiers(const KeyEvent& event) {
  panel_input::setModifiers(controlHeld(event), held(event, event.shift, {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT}));
}

}  // namespace orrery
