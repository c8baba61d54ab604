#include "ui/panel/panel_input.hpp"

#include <imgui.h>

#include <array>
#include <cfloat>

namespace orrery::panel_input {
namespace {

/// In the order of Key.
constexpr auto kKeys = std::to_array<ImGuiKey>({ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home, ImGuiKey_End,
                                                ImGuiKey_Backspace, ImGuiKey_Delete, ImGuiKey_Enter, ImGuiKey_Escape,
                                                ImGuiKey_A, ImGuiKey_C, ImGuiKey_X, ImGuiKey_V});

}  // namespace

void setClipboard(const char* (*read)(), void (*write)(const char*)) {
  static const auto kRead = read;
  static const auto kWrite = write;
  const auto get = [](auto* /*context*/) { return kRead(); };
  const auto set = [](auto* /*context*/, const char* text) { kWrite(text); };
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
  ImGui::GetIO().GetClipboardTextFn = get;
  ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

void leave() { moveCursor({-FLT_MAX, -FLT_MAX}); }
void type(unsigned character) { ImGui::GetIO().AddInputCharacter(character); }

#if IMGUI_VERSION_NUM >= 18900

void setUp() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }
void moveCursor(glm::vec2 pixel) { ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y); }
void setButton(bool down) { ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down); }
void scroll(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }
void setKey(Key key, bool down) { ImGui::GetIO().AddKeyEvent(kKeys[static_cast<std::size_t>(key)], down); }

void setModifiers(bool control, bool shift) {
  ImGuiIO& io = ImGui::GetIO();
  // On macOS ImGui swaps these two, so that Command does what Ctrl does elsewhere.
  io.AddKeyEvent(io.ConfigMacOSXBehaviors ? ImGuiMod_Super : ImGuiMod_Ctrl, control);
  io.AddKeyEvent(ImGuiMod_Shift, shift);
}

#else

void setUp() {
  for (const ImGuiKey key : kKeys) ImGui::GetIO().KeyMap[key] = key;
}

void moveCursor(glm::vec2 pixel) { ImGui::GetIO().MousePos = {pixel.x, pixel.y}; }
void setButton(bool down) { ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = down; }
void scroll(float notches) { ImGui::GetIO().MouseWheel += notches; }
void setKey(Key key, bool down) { ImGui::GetIO().KeysDown[kKeys[static_cast<std::size_t>(key)]] = down; }

void setModifiers(bool control, bool shift) {
  ImGui::GetIO().KeyCtrl = control;
  ImGui::GetIO().KeyShift = shift;
}

#endif

}  // namespace orrery::panel_input
