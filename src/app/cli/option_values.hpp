#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "app/messages.hpp"
#include "assets/image/image.hpp"
#include "scene/scene.hpp"

// Readers of the values that options take. Each throws UsageError, to which the caller adds the option's name.

namespace orrery {

double parseNumber(const std::string& text, double least, double most);
int parseInteger(const std::string& text, int least, int most);
/// "1280x720"
Size parseSize(const std::string& text);
/// "640,360"
glm::ivec2 parsePixel(const std::string& text);
/// "0,1.5,-40"
glm::dvec3 parsePoint(const std::string& text);

/// Names with commas between.
std::vector<std::string> parseList(const std::string& text);
/// NAME=VALUE, where the value is a number or several with commas between.
std::pair<std::string, std::vector<double>> parseAssignment(const std::string& text);

/// Completes the axes from those given, if any.
std::optional<ModelAxes> chooseAxes(std::optional<Axis> forward, std::optional<Axis> up);

/// The names of a table's rows, joined.
template <class Rows>
std::string listNames(const Rows& rows, std::string_view separator = ", ") {
  std::string list;
  for (const auto& row : rows) list.append(list.empty() ? "" : separator).append(row.name);
  return list;
}

template <class Rows>
auto parseName(std::string_view text, const Rows& rows) {
  for (const auto& row : rows) {
    if (row.name == text) return row;
  }
  throw UsageError(fmt::format("'{}' is not one of {}", text, listNames(rows)));
}

}  // namespace orrery
