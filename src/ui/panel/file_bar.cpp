#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

using Verb = EditRequest::Verb;

}  // namespace

float fileBarHeight(const EditorView& editor) {
  const float spacing = ImGui::GetStyle().ItemSpacing.y;
  const float problem =
      ImGui::CalcTextSize(editor.problem.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y + spacing;
  return 2 * spacing + ImGui::GetTextLineHeightWithSpacing() + ImGui::GetFrameHeight() +
         (editor.problem.empty() ? 0 : problem);
}

void drawFileBar(PanelModel& model) {
  const EditorView& editor = model.editor;
  ImGui::Separator();
  if (!editor.problem.empty()) widgets::paragraph(editor.problem, theme::kAlarm);
  widgets::text(editor.fileName, editor.unsaved ? theme::kAccent : theme::kQuiet);
  widgets::aside(editor.unsaved ? "unsaved edits" : "saved");
  std::size_t place = 0;
  const auto button = [&](std::string_view label, Verb verb, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    if (widgets::segment(label, enabled && verb == Verb::Save, place++, 4)) model.edits.push_back({verb});
    ImGui::EndDisabled();
  };
  button("Undo", Verb::Undo, editor.canUndo);
  button("Redo", Verb::Redo, editor.canRedo);
  button("Revert", Verb::Discard, editor.unsaved);
  button("Save", Verb::Save, editor.unsaved);
}

void drawQuestion(PanelModel& model, const Fonts& fonts) {
  widgets::heading(fonts, "Unsaved edits");
  widgets::paragraph(model.editor.question, theme::kBright);
  ImGui::Spacing();
  if (widgets::segment("Save  (Ctrl+S)", true, 0, 1)) model.edits.push_back({Verb::Save});
  if (widgets::segment("Discard  (Delete)", false, 0, 1)) model.edits.push_back({Verb::Discard});
  if (widgets::segment("Keep editing  (Esc)", false, 0, 1)) model.edits.push_back({Verb::KeepEditing});
  widgets::paragraph(model.editor.problem, theme::kAlarm);
}

}  // namespace orrery
