#include "app/live/input_router.hpp"
#include <glm/common.hpp>
#include "app/input/panel_events.hpp"

namespace orrery {

void InputRouter::handleEvents() {
  auto& events = state_.window.events();
  for (Next next = Next::Continue; next == Next::Continue && !state_.quit && !events.empty();) {
    const Event event = std::move(events.front());
    events.pop_front();
    next = std::visit([this](const auto& each) { return handle(each); }, event);
  }
}

InputRouter::Next InputRouter::handle(const KeyEvent& event) {
  const Binding binding = bindingOf(event.key);
  const auto* action = std::get_if<Action>(&binding);
  sendModifiers(event);
  if (!event.pressed && action != nullptr) keys_.set(*action, false);
  if (interface_.typing() || !event.pressed) {
    return sendToPanel(event) && state_.panelOpen ? Next::DrawFirst : Next::Continue;
  }
  // Those are the system's shortcuts, such as Alt+Tab.
  if (event.control || event.alt) return Next::Continue;

  // A key after a click acts on what was clicked.
  picker_.collect(gl::Wait::Yes);
  const bool panelWasOpen = state_.panelOpen;
  if (const auto* id = std::get_if<Switch>(&binding)) {
    actions_.toggle(*id);
  } else if (binding == Binding{Action::NextTarget} && event.shift) {
    state_.world().selectNext(-1);
  } else if (action != nullptr) {
    keys_.set(*action, true);
    actions_.perform(*action);
  } else {
    actions_.toggleEffect(nameOfKey(event.key));
  }
  return state_.screenshotDue || state_.panelOpen != panelWasOpen ? Next::DrawFirst : Next::Continue;
}

InputRouter::Next InputRouter::handle(const TextEvent& event) {
  if (interface_.typing()) sendToPanel(event);
  return Next::Continue;
}

InputRouter::Next InputRouter::handle(const CursorEvent& event) {
  state_.mouse.move(event, state_.layout, state_.settings);
  picker_.mouseMoved();
  sendToPanel(state_.mouse.onPanel(state_.layout) ? event : CursorEvent{});
  return Next::Continue;
}

InputRouter::Next InputRouter::handle(const ButtonEvent& event) {
  // A click outside a field that is being typed in ends the typing, so the panel hears of that one too.
  const bool forPanel = state_.mouse.onPanel(state_.layout) || interface_.typing() || !event.pressed;
  if (const auto pixel = state_.mouse.button(event, state_.layout, state_.settings)) {
    if (state_.board.status.help) {
      state_.board.status.help = false;
    } else {
      picker_.click(*pixel);
    }
  }
  return forPanel && sendToPanel(event) && state_.panelOpen ? Next::DrawFirst : Next::Continue;
}

InputRouter::Next InputRouter::handle(const WheelEvent& event) {
  if (state_.mouse.onPanel(state_.layout)) {
    sendToPanel(event);
  } else {
    state_.mouse.wheel(event);
  }
  return Next::Continue;
}

InputRouter::Next InputRouter::handle(const DropEvent& event) {
  const std::string extension = extensionOf(event.path);
  if (extension == ".obj") {
    actions_.load({.scene = state_.stage.source().scene, .ship = event.path}, "Changed the ship in");
  } else if (extension == ".toml") {
    actions_.load({.scene = event.path}, "Opened");
  } else {
    state_.board.notify("Drop an .obj model to fly it, or a .toml scene to open it");
  }
  return Next::Continue;
}

Controls InputRouter::takeControls(double seconds) {
  const PadInput pad = gamepad_.update(readGamepad());
  for (const Action action : pad.pressed) actions_.perform(action);

  Controls controls = keys_.take(seconds);
  controls.move = glm::clamp(controls.move + pad.controls.move, -1.0, 1.0);
  controls.turn = glm::clamp(controls.turn + pad.controls.turn, -1.0, 1.0);
  controls.boost |= pad.controls.boost;
  state_.mouse.takeInto(controls);
  return controls;
}

}  // namespace orrery
