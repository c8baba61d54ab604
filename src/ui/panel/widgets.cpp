#include "ui/panel/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/canvas.hpp"

namespace orrery::widgets {
namespace {

using namespace theme;

/// The share of a row that its label takes.
constexpr float kLabelShare = 0.5F;
constexpr float kKeyShare = 0.37F;

float endButtonWidth() { return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x / 2; }

ImVec4 toImGui(Ink ink) { return {ink.r, ink.g, ink.b, ink.a}; }

/// Writes the label at the left, and gives the id for a widget that fills the rest of the row.
std::string beginRow(std::string_view label) {
  const float middle = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x * kLabelShare;
  ImGui::AlignTextToFramePadding();
  text(label, kQuiet);
  ImGui::SameLine();
  ImGui::SetCursorPosX(middle);
  ImGui::SetNextItemWidth(-1);
  return "##" + std::string(label);
}

}  // namespace

void applyStyle(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {7, 3};
  style.ItemSpacing = {4, 5};
  style.ItemInnerSpacing = {7, 4};
  style.WindowBorderSize = 0;
  style.ChildBorderSize = 0;
  style.FrameRounding = style.GrabRounding = 3;
  style.GrabMinSize = 6;
  style.ScrollbarSize = 9;
  style.ScaleAllSizes(scale);

  const auto paint = [&](Ink ink, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = toImGui(ink);
  };
  paint(kBright, {ImGuiCol_Text});
  paint(faded(kQuiet, 0.7F), {ImGuiCol_TextDisabled});
  paint(kGround, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(faded(kGround, 0), {ImGuiCol_ScrollbarBg});
  paint(faded(kLine, 0.28F), {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(faded(kLine, 0.55F), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
                              ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  paint(faded(kAccent, 0.24F), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                                ImGuiCol_TextSelectedBg});
  paint(faded(kAccent, 0.5F), {ImGuiCol_SliderGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_ScrollbarGrabActive, ImGuiCol_PlotHistogram});
}

void heading(const Fonts& fonts, std::string_view title) {
  ImGui::Dummy({0, ImGui::GetStyle().ItemSpacing.y});
  const std::string capitals = upperCase(title);
  ImGui::GetWindowDrawList()->AddText(fonts.font(Face::Heading), fonts.pixels(Face::Heading),
                                      ImGui::GetCursorScreenPos(), ImGui::GetColorU32(toImGui(kAccent)),
                                      capitals.c_str());
  ImGui::Dummy({0, fonts.pixels(Face::Heading)});
}

void text(std::string_view text, Ink ink) { ImGui::TextColored(toImGui(ink), "%s", std::string(text).c_str()); }

void paragraph(std::string_view words, Ink ink) {
  ImGui::PushTextWrapPos();
  text(words, ink);
  ImGui::PopTextWrapPos();
}

void aside(std::string_view words) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  ImGui::SameLine();
  const float start = right - ImGui::CalcTextSize(std::string(words).c_str()).x - ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetCursorPosX(std::max(start, ImGui::GetCursorPosX()));
  text(words, kQuiet);
}

bool item(int id, std::string_view name, bool selected) {
  const float left = ImGui::GetCursorPosX() + ImGui::GetStyle().FramePadding.x;
  ImGui::PushID(id);
  const bool clicked = ImGui::Selectable("##item", selected);
  ImGui::PopID();
  ImGui::SameLine();
  ImGui::SetCursorPosX(left);
  text(name.substr(0, name.find('\n')), selected ? kAccent : kBright);
  return clicked;
}

bool checkbox(std::string_view label, bool& on) { return ImGui::Checkbox(std::string(label).c_str(), &on); }

bool slider(std::string_view label, double& value, double least, double most) {
  ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat;
  if (least > 0 && most >= 100 * least) flags |= ImGuiSliderFlags_Logarithmic;
  double edited = value;
  const bool changed =
      ImGui::SliderScalar(beginRow(label).c_str(), ImGuiDataType_Double, &edited, &least, &most, "%.4g", flags);
  // "nan" can be typed, and no clamp catches it.
  if (!changed || !std::isfinite(edited)) return false;
  value = edited;
  return true;
}

float keyRow(std::string_view key, bool given) {
  // The fields line up, however far their keys are indented.
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  const float middle = std::floor(right * kKeyShare);
  ImGui::AlignTextToFramePadding();
  text(key, given ? kBright : kQuiet);
  ImGui::SameLine();
  ImGui::SetCursorPosX(middle);
  return right - middle - endButtonWidth();
}

bool fold(std::string_view title, bool present, bool startsOpen) {
  const ImGuiID id = ImGui::GetID("open");
  const bool open = present && ImGui::GetStateStorage()->GetBool(id, startsOpen);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float left = ImGui::GetCursorPosX();
  const float height = ImGui::GetFrameHeight();
  if (ImGui::InvisibleButton("fold", {std::max(1.0F, ImGui::GetContentRegionAvail().x - endButtonWidth()), height}) &&
      present) {
    ImGui::GetStateStorage()->SetBool(id, !open);
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine({corner.x, corner.y - 2}, {corner.x + ImGui::GetContentRegionAvail().x, corner.y - 2},
               ImGui::GetColorU32(ImGuiCol_FrameBg));
  ImGui::SameLine();
  ImGui::SetCursorPosX(left);
  ImGui::AlignTextToFramePadding();
  text(std::string(title) + (present && !open ? " …" : ""), present ? kAccent : kQuiet);
  return open;
}

bool endButton(const char* sign) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  const float side = ImGui::GetFrameHeight();
  ImGui::SameLine();
  ImGui::SetCursorPosX(right - side);
  ImGui::PushStyleColor(ImGuiCol_Button, toImGui(faded(kGround, 0)));
  ImGui::PushStyleColor(ImGuiCol_Text, toImGui(kQuiet));
  const bool clicked = ImGui::Button(sign, {side, side});
  ImGui::PopStyleColor(2);
  return clicked;
}

bool segment(std::string_view label, bool chosen, std::size_t index, std::size_t count) {
  if (index > 0) ImGui::SameLine();
  const auto left = static_cast<float>(count - index);
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (left - 1)) / left;
  ImGui::PushStyleColor(ImGuiCol_Text, toImGui(chosen ? kAccent : kBright));
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  const bool clicked = ImGui::Button(std::string(label).c_str(), {std::floor(width), 0});
  ImGui::PopStyleColor(2);
  return clicked;
}

}  // namespace orrery::widgets
