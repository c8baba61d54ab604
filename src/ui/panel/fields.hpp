#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/table.hpp"

// The boxes in which a key's value is edited. Each fills `width`, and gives a new value when there is one: at every
// step of a drag, but only at the end of typing, so that the scene never sees half a number.

namespace orrery::fields {

struct NumberRule {
  Range range;
  /// How much a value of 0 changes for each pixel that it is dragged. A larger one changes in proportion.
  double leastStep = 0.005;
  bool whole = false;
  /// Shows "none" in place of the value.
  bool absent = false;
};

std::optional<std::vector<double>> numbers(std::span<const double> values, const NumberRule& rule, float width);
std::optional<std::string> text(const std::string& value, const char* hint, float width);
std::optional<std::string> choice(const std::string& value, std::span<const std::string> words, float width);

/// A swatch, which opens a picker under its row. `rgb` is in linear light, and may exceed 1.
void swatch(std::span<const double> rgb, float width);
/// Draws nothing unless the swatch with the same id has been opened.
std::optional<std::vector<double>> picker(std::span<const double> rgb);

}  // namespace orrery::fields
