#include "ui/panel/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/edit/edits.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery::fields {
namespace {

/// What the one active field holds, until that is handed on.
struct Unfinished {
  ImGuiID field = 0;
  double number = 0;
  std::string text;
};

Unfinished& unfinished() {
  static Unfinished state;
  return state;
}

/// True when typing in the previous widget ends, unless Esc ended it.
bool finished(ImGuiID field) {
  if (unfinished().field != field || ImGui::IsItemActive()) return false;
  unfinished().field = 0;
  return !ImGui::IsKeyPressed(ImGuiKey_Escape);
}

std::optional<double> number(double value, double step, const NumberRule& rule, float width) {
  const ImGuiID field = ImGui::GetID("##number");
  const char* format = rule.whole ? "%.0f" : width > 5 * ImGui::GetFontSize() ? "%.7g" : "%.4g";
  double edited = value;
  ImGui::SetNextItemWidth(width);
  const bool changed =
      ImGui::DragScalar("##number", ImGuiDataType_Double, &edited, static_cast<float>(step), nullptr, nullptr,
                        rule.absent ? "none" : format, rule.whole ? 0 : ImGuiSliderFlags_NoRoundToFormat);
  // The last digits may arrive in the same frame as Enter.
  const bool typing = ImGui::IsItemActive() && ImGui::GetIO().WantTextInput;
  if (typing || (changed && unfinished().field == field)) unfinished() = {.field = field, .number = edited};
  if (finished(field)) return unfinished().number != value ? std::optional(unfinished().number) : std::nullopt;
  if (typing || !changed || !ImGui::IsItemActive()) return std::nullopt;
  // A drag stops at the range's ends. A typed number is left for the reader to judge.
  const Range& range = rule.range;
  edited = std::clamp(rounded(edited, step, 1), range.least, range.most);
  const bool refused = (range.nonZero && edited == 0) || (range.belowMost && edited == range.most);
  return refused ? std::nullopt : std::optional(edited);
}

/// A color as a picker shows it: in sRGB, after dividing by whatever brings it within 1.
struct ShownColor {
  std::array<float, 3> srgb{};
  double gain = 1;

  explicit ShownColor(std::span<const double> rgb) : gain(std::max(1.0, std::ranges::max(rgb))) {
    for (std::size_t i = 0; i < srgb.size(); ++i) srgb[i] = srgbFromLinear(static_cast<float>(rgb[i] / gain));
  }

  std::vector<double> linear() const {
    std::vector<double> rgb;
    for (const float part : srgb) {
      const double light = linearFromSrgb(part) * gain;
      rgb.push_back(rounded(light, light, 3));
    }
    return rgb;
  }
};

bool& pickerOpen() { return *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("picker")); }

}  // namespace

std::optional<std::vector<double>> numbers(std::span<const double> values, const NumberRule& rule, float width) {
  constexpr double kPixelsToDouble = 200;
  const float gap = ImGui::GetStyle().ItemSpacing.x / 2;
  const float each = (width + gap) / static_cast<float>(values.size()) - gap;
  std::optional<std::vector<double>> result;
  for (std::size_t i = 0; i < values.size(); ++i) {
    // A length has no natural size, so once it is above zero only its own value counts.
    const bool length = rule.range.nonZero && !rule.whole;
    const double step = std::max(std::abs(values[i]) / kPixelsToDouble, length ? 0 : rule.leastStep);
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::PushID(static_cast<int>(i));
    if (const auto edited = number(values[i], step, rule, each))
      result.emplace(values.begin(), values.end())[i] = *edited;
    ImGui::PopID();
  }
  return result;
}

std::optional<std::string> text(const std::string& value, const char* hint, float width) {
  constexpr std::size_t kRoomToType = 4096;
  const ImGuiID field = ImGui::GetID("##text");
  std::string buffer = value;
  buffer.resize(value.size() + kRoomToType);
  ImGui::SetNextItemWidth(width);
  const bool changed =
      ImGui::InputTextWithHint("##text", hint, buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
  buffer.resize(buffer.find('\0'));
  if (changed || ImGui::IsItemActive()) unfinished() = {.field = field, .text = buffer};
  return finished(field) && unfinished().text != value ? std::optional(unfinished().text) : std::nullopt;
}

std::optional<std::string> choice(const std::string& value, std::span<const std::string> words, float width) {
  const auto shown = [](const std::string& word) { return word.empty() ? "none" : word; };
  std::optional<std::string> chosen;
  ImGui::SetNextItemWidth(width);
  if (!ImGui::BeginCombo("##choice", shown(value).c_str(), ImGuiComboFlags_NoArrowButton)) return chosen;
  for (int i = 0; i < std::ssize(words); ++i) {
    if (widgets::item(i, shown(words[i]), words[i] == value)) chosen = words[i];
  }
  ImGui::EndCombo();
  return chosen;
}

void swatch(std::span<const double> rgb, float width) {
  const auto [r, g, b] = ShownColor(rgb).srgb;
  const ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop;
  if (ImGui::ColorButton("##swatch", {r, g, b, 1}, flags, {width, 0})) pickerOpen() = !pickerOpen();
}

std::optional<std::vector<double>> picker(std::span<const double> rgb) {
  if (!pickerOpen()) return std::nullopt;
  // During a drag the picker keeps its own color, since the file's rounded one would make the hue tremble.
  static std::optional<std::pair<ImGuiID, ShownColor>> dragged;
  const ImGuiID field = ImGui::GetID("##picker");
  if (!ImGui::IsAnyItemActive()) dragged.reset();
  ShownColor color = dragged && dragged->first == field ? dragged->second : ShownColor(rgb);

  std::optional<std::vector<double>> result;
  ImGui::SetNextItemWidth(widgets::keyRow("", false));
  if (ImGui::ColorPicker3("##picker", color.srgb.data(),
                          ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                              ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_NoOptions)) {
    dragged.emplace(field, color);
    result = color.linear();
  }
  if (auto typed = numbers(rgb, {.range = kNotNegative}, widgets::keyRow("  linear", false))) result = std::move(typed);

  const double peak = std::ranges::max(rgb);
  ImGui::PushID("brightness");
  if (const auto wanted = numbers({&peak, 1}, {.range = kNotNegative}, widgets::keyRow("  brightness", false))) {
    result.emplace();
    for (const double part : rgb) {
      const double light = wanted->front() * (peak > 0 ? part / peak : 1);
      result->push_back(rounded(light, light));
    }
  }
  ImGui::PopID();
  return result;
}

}  // namespace orrery::fields
