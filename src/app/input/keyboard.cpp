#include "app/input/keyboard.hpp"

#include <array>
#include <string>

#include "app/glfw.hpp"
#include "ui/canvas.hpp"

namespace orrery {
namespace {

/// In seconds: a few of the world's fixed steps.
constexpr double kShortestTap = 0.03;

/// The keys that type nothing. GLFW's code for any other is the character that it types on a US keyboard.
constexpr auto kKeyNames = std::to_array<Named<int>>({{GLFW_KEY_SPACE, "Space"},
                                                      {GLFW_KEY_ESCAPE, "Esc"},
                                                      {GLFW_KEY_TAB, "Tab"},
                                                      {GLFW_KEY_BACKSPACE, "Backspace"},
                                                      {GLFW_KEY_ENTER, "Enter"},
                                                      {GLFW_KEY_KP_ENTER, "Enter"},
                                                      {GLFW_KEY_UP, "Up"},
                                                      {GLFW_KEY_DOWN, "Down"},
                                                      {GLFW_KEY_LEFT, "Left"},
                                                      {GLFW_KEY_RIGHT, "Right"},
                                                      {GLFW_KEY_LEFT_SHIFT, "Shift"},
                                                      {GLFW_KEY_RIGHT_SHIFT, "Shift"}});

}  // namespace

std::string nameOfKey(int key) {
  for (const auto& named : kKeyNames) {
    if (named.value == key) return std::string(named.name);
  }
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(key)};
  return "unknown";
}

Binding bindingOf(int key, bool shift) {
  const std::string name = nameOfKey(key);
  for (const ActionRow& row : actionRows()) {
    if (shift && row.key == "Shift+" + name) return row.id;
  }
  for (const ActionRow& row : actionRows()) {
    if (row.key == name) return row.id;
  }
  for (const SwitchRow& row : switchRows()) {
    if (keyOf(row.id) == name) return row.id;
  }
  return {};
}

KeyLabels keyLabels() {
  KeyLabels labels{{"Up", "↑"}, {"Down", "↓"}, {"Left", "←"}, {"Right", "→"}};
#ifdef GLFW_PLATFORM_WAYLAND
  // GLFW 3.4 crashes on a key's name until Wayland has sent a keyboard's layout, which comes before its focus.
  const bool focused = glfwGetWindowAttrib(glfwGetCurrentContext(), GLFW_FOCUSED) == GLFW_TRUE;
  if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND && !focused) return labels;
#endif
  // The digits keep their names: where they need Shift, as on AZERTY, they are still printed on the same keys.
  for (int key = GLFW_KEY_A; key <= GLFW_KEY_RIGHT_BRACKET; ++key) {
    if (const char* label = glfwGetKeyName(key, 0)) labels[nameOfKey(key)] = upperCase(label);
  }
  return labels;
}

void FlightKeys::set(Action action, bool held) {
  Key& key = keys_[static_cast<std::size_t>(action)];
  key.held = held;
  if (held) key.secondsOwed = kShortestTap;
}

Controls FlightKeys::take(double seconds) {
  const auto before = keys_;
  for (Key& key : keys_) key.secondsOwed -= seconds;
  const auto on = [&](Action action) {
    const Key& key = before[static_cast<std::size_t>(action)];
    return key.held || key.secondsOwed > 0;
  };
  const auto axis = [&](Action plus, Action minus) { return (on(plus) ? 1.0 : 0.0) - (on(minus) ? 1.0 : 0.0); };
  using enum Action;
  return {.move = {axis(Right, Left), axis(Up, Down), axis(Forward, Back)},
          .turn = {axis(YawRight, YawLeft), axis(PitchUp, PitchDown), axis(RollRight, RollLeft)},
          .boost = on(Boost),
          .fire = on(Fire)};
}

}  // namespace orrery
