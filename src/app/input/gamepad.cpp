#include "app/input/gamepad.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

namespace orrery {
namespace {

/// A worn stick rests this far off center at most.
constexpr double kDeadZone = 0.2;

// clang-format off
constexpr auto kButtons = std::to_array<PadButtonRow>({
    {GLFW_GAMEPAD_BUTTON_X,          "X",           Action::GoToTarget},
    {GLFW_GAMEPAD_BUTTON_Y,          "Y",           Action::NextTarget},
    {GLFW_GAMEPAD_BUTTON_B,          "B",           Action::BackToStart},
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT,  "D-pad left",  Action::ChaseCamera},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP,    "D-pad up",    Action::FreeCamera},
    {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, "D-pad right", Action::TargetCamera},
    {GLFW_GAMEPAD_BUTTON_DPAD_DOWN,  "D-pad down",  Action::Pause},
    {GLFW_GAMEPAD_BUTTON_START,      "Start",       Action::Tour},
    {GLFW_GAMEPAD_BUTTON_BACK,       "Back",        Action::Help},
});
// clang-format on

/// From 0 at the edge of the dead zone to 1, squared so that small movements are fine ones.
double response(double travel) {
  const double live = std::clamp((travel - kDeadZone) / (1 - kDeadZone), 0.0, 1.0);
  return live * live;
}

/// With y up. The dead zone is round, so that a diagonal is not pulled toward an axis.
glm::dvec2 stick(const GLFWgamepadstate& state, int xAxis, int yAxis) {
  const glm::dvec2 raw{state.axes[xAxis], -state.axes[yAxis]};
  const double travel = glm::length(raw);
  return travel > kDeadZone ? raw * (response(travel) / travel) : glm::dvec2{0};
}

/// A trigger rests at -1.
double trigger(const GLFWgamepadstate& state, int axis) { return response((state.axes[axis] + 1) / 2); }

Controls controlsOf(const GLFWgamepadstate& state) {
  const glm::dvec2 left = stick(state, GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_AXIS_LEFT_Y);
  const glm::dvec2 right = stick(state, GLFW_GAMEPAD_AXIS_RIGHT_X, GLFW_GAMEPAD_AXIS_RIGHT_Y);
  const double rise = trigger(state, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) - trigger(state, GLFW_GAMEPAD_AXIS_LEFT_TRIGGER);
  const int roll = state.buttons[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] - state.buttons[GLFW_GAMEPAD_BUTTON_LEFT_BUMPER];
  return {.move = {left.x, rise, left.y},
          .turn = {right.x, right.y, roll},
          .boost = state.buttons[GLFW_GAMEPAD_BUTTON_A] == GLFW_PRESS,
          .fire = state.buttons[GLFW_GAMEPAD_BUTTON_RIGHT_THUMB] == GLFW_PRESS};
}

}  // namespace

std::span<const PadButtonRow> padButtonRows() { return kButtons; }

std::optional<GLFWgamepadstate> readGamepad() {
  GLFWgamepadstate state{};
  for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return state;
  }
  return std::nullopt;
}

PadInput GamepadMapping::update(const std::optional<GLFWgamepadstate>& state) {
  PadInput input;
  if (state) input.controls = controlsOf(*state);
  // The button that wakes a wireless pad is already down in its first state, and should do nothing.
  if (state && previous_) {
    for (const PadButtonRow& row : kButtons) {
      if (state->buttons[row.button] > previous_->buttons[row.button]) input.pressed.push_back(row.action);
    }
  }
  previous_ = state;
  return input;
}

}  // namespace orrery
