#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <string_view>

#include "assets/color.hpp"
#include "scene/settings.hpp"
#include "ui/fonts.hpp"
#include "ui/theme.hpp"

// The panel's rows. Text from a scene file goes only to
// text() and item(), since ImGui reads "##" in a widget's label as markup.

namespace orrery::widgets {

void applyStyle(float scale);

void heading(const Fonts& fonts, std::string_view title);
void text(std::string_view text, Ink ink = theme::kBright);
void paragraph(std::string_view words, Ink ink = theme::kQuiet);
/// Writes at the right end of the previous row.
void aside(std::string_view words);
/// A line of a list. True when clicked.
bool item(int id, std::string_view name, bool selected);

bool checkbox(std::string_view label, bool& on);
bool slider(std::string_view label, double& value, double least, double most);

/// Begins the row of a scene's key, and gives the width that is left for its field.
float keyRow(std::string_view key, bool given);
/// The title of a group of keys, which a click opens and closes. True while it is open.
bool fold(std::string_view title, bool present, bool startsOpen);
/// A small square button at the right end of the previous row.
bool endButton(const char* sign);

/// Button `index` of a row of `count` that share the panel's width.
bool segment(std::string_view label, bool chosen, std::size_t index, std::size_t count);

/// A row of buttons, one for each value. Gives the one that was clicked.
template <class Enum>
std::optional<Enum> choice(const char* id, std::span<const Named<Enum>> names, Enum current, std::size_t perRow = 0) {
  std::optional<Enum> clicked;
  const std::size_t count = perRow == 0 ? names.size() : perRow;
  ImGui::PushID(id);
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (segment(names[i].name, names[i].value == current, i % count, count)) clicked = names[i].value;
  }
  ImGui::PopID();
  return clicked;
}

}  // namespace orrery::widgets
