#include "app/cli/option_values.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "ui/choices.hpp"

namespace orrery {
namespace {

constexpr int kLongestSide = 16384;
constexpr int kMostPixels = 7680 * 4320;
constexpr double kFarthestPoint = 1e12;

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts(1);
  for (const char character : text) {
    if (character == separator) {
      parts.emplace_back();
    } else if (character != ' ') {
      parts.back() += character;
    }
  }
  return parts;
}

/// `form` is how the value is written, such as "X,Y", and so says how many parts it has.
std::vector<std::string> splitAs(const std::string& text, char separator, const std::string& form) {
  std::vector<std::string> parts = split(text, separator);
  if (parts.size() != split(form, separator).size()) {
    throw UsageError(fmt::format("'{}' is not of the form {}", text, form));
  }
  return parts;
}

}  // namespace

double parseNumber(const std::string& text, double least, double most) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || std::isnan(value)) throw UsageError(fmt::format("'{}' is not a number", text));
  if (value < least || value > most) throw UsageError(fmt::format("{} is not from {} to {}", text, least, most));
  return value;
}

int parseInteger(const std::string& text, int least, int most) {
  const double value = parseNumber(text, least, most);
  if (value != std::floor(value)) throw UsageError(fmt::format("{} is not a whole number", text));
  return static_cast<int>(value);
}

Size parseSize(const std::string& text) {
  const auto parts = splitAs(text, 'x', "WxH");
  const Size size{parseInteger(parts[0], 1, kLongestSide), parseInteger(parts[1], 1, kLongestSide)};
  if (size.x * size.y > kMostPixels) throw UsageError(fmt::format("{} has more pixels than 7680x4320", text));
  return size;
}

glm::ivec2 parsePixel(const std::string& text) {
  const auto parts = splitAs(text, ',', "X,Y");
  return {parseInteger(parts[0], 0, kLongestSide), parseInteger(parts[1], 0, kLongestSide)};
}

glm::dvec3 parsePoint(const std::string& text) {
  const auto parts = splitAs(text, ',', "X,Y,Z");
  glm::dvec3 point{0};
  for (int i = 0; i < 3; ++i) point[i] = parseNumber(parts[i], -kFarthestPoint, kFarthestPoint);
  return point;
}

std::vector<std::string> parseList(const std::string& text) {
  std::vector<std::string> names = split(text, ',');
  std::erase(names, "");
  return names;
}

std::pair<std::string, std::vector<double>> parseAssignment(const std::string& text) {
  const auto parts = splitAs(text, '=', "NAME=VALUE");
  std::vector<double> numbers;
  for (const std::string& number : split(parts[1], ','))
    numbers.push_back(parseNumber(number, -limits::kMagnitude, limits::kMagnitude));
  return {parts[0], numbers};
}

std::optional<ModelAxes> chooseAxes(std::optional<Axis> forward, std::optional<Axis> up) {
  if (!forward && !up) return std::nullopt;
  if (forward && up && parallel(*forward, *up)) throw UsageError("--ship-forward and --ship-up must be different axes");
  ModelAxes axes;
  if (forward) axes = withForward(axes, *forward);
  if (up) axes = withUp(axes, *up);
  return axes;
}

}  // namespace orrery
