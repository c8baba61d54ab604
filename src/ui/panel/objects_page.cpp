#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "ui/choices.hpp"
#include "ui/panel/inspector.hpp"
#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

using Verb = EditRequest::Verb;

constexpr float kListLines = 5.5F;
/// In the order of kThingLists.
constexpr std::array<std::string_view, kThingLists.size()> kTitles{"Bodies", "Ships", "Parts", "Belts", "Lights"};

/// True in the first frame that shows a new selection.
bool justSelected(const std::optional<KeyPath>& selected) {
  static std::optional<KeyPath> last;
  return std::exchange(last, selected) != selected && selected;
}

std::string chooseList(const std::optional<KeyPath>& toShow) {
  int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("shown list"));
  for (int i = 0; i < std::ssize(kTitles); ++i) {
    if (toShow && toShow->front() == KeyStep(std::string(kThingLists[i]))) chosen = i;
    if (widgets::segment(kTitles[i], i == chosen, i, kTitles.size())) chosen = i;
  }
  return std::string(kThingLists[chosen]);
}

void drawList(PanelModel& model, const std::string& list, bool scrollToSelected) {
  const std::optional<KeyPath>& selected = model.editor.selected;
  std::vector<const Listing*> things;
  for (const Listing& thing : model.editor.outline(selected.value_or(KeyPath{})).things) {
    if (thing.list == list) things.push_back(&thing);
  }
  const float line = ImGui::GetTextLineHeightWithSpacing();
  if (ImGui::BeginChild(list.c_str(), {0, kListLines * line})) {
    if (things.empty()) widgets::text("None yet", theme::kQuiet);
    if (scrollToSelected) {
      const float top = line * static_cast<float>(std::get<std::size_t>(selected.value().back()));
      ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), top + line - kListLines * line, top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(things.size()), line);
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        const Listing& thing = *things[i];
        const std::string name = thing.name.empty() ? fmt::format("{} {}", list, i + 1) : thing.name;
        if (widgets::item(i, name, selected == thing.path())) model.edits.push_back({Verb::Select, thing.path()});
        widgets::aside(thing.parent);
      }
    }
  }
  ImGui::EndChild();
}

void drawButtons(PanelModel& model, const std::string& list) {
  if (widgets::segment("Add", false, 0, 4)) model.edits.push_back({Verb::Add, {list}});
  ImGui::BeginDisabled(!model.editor.selected);
  if (widgets::segment("Duplicate", false, 1, 4)) model.edits.push_back({Verb::Duplicate});
  if (widgets::segment("Delete", false, 2, 4)) model.edits.push_back({Verb::Delete});
  ImGui::EndDisabled();
  ImGui::BeginDisabled(isNothing(model.world.selection()));
  if (widgets::segment("Look at", false, 3, 4)) model.actions.push_back(Action::TargetCamera);
  ImGui::EndDisabled();
}

/// A ship that was dropped on the window is not in the scene file, so it has no keys to turn it with.
void drawShipAxes(PanelModel& model, ModelAxes axes, const Fonts& fonts) {
  widgets::heading(fonts, "Your ship's nose, in its file");
  if (const auto axis = widgets::choice("forward", axisNames(), axes.forward))
    model.shipAxes = withForward(axes, *axis);
  widgets::heading(fonts, "Its top");
  if (const auto axis = widgets::choice("up", axisNames(), axes.up)) model.shipAxes = withUp(axes, *axis);
}

}  // namespace

void drawObjectsPage(PanelModel& model, const Fonts& fonts) {
  const std::optional<KeyPath>& selected = model.editor.selected;
  const bool isNew = justSelected(selected);
  const std::string list = chooseList(isNew ? selected : std::nullopt);
  drawList(model, list, isNew);
  drawButtons(model, list);
  ImGui::Separator();
  if (ImGui::BeginChild("keys")) {
    if (selected) {
      drawInspector(model, *selected);
    } else {
      widgets::paragraph(
          "Click something in the list or the view to edit it. Ctrl+drag moves it, and an image that is dropped on it "
          "becomes its texture.");
    }
    if (model.guestShip && model.scene.player)
      drawShipAxes(model, model.scene.objects[model.scene.player->ship].axes, fonts);
  }
  ImGui::EndChild();
}

}  // namespace orrery
