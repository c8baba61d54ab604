#pragma once

#include <string>

#include "scene/scene.hpp"

namespace orrery {

struct AxesGuess {
  /// The convention of glTF, and of most downloads.
  ModelAxes axes{.forward = Axis::PlusZ, .up = Axis::PlusY};
  /// False if the shape does not tell, and `axes` are the convention.
  bool fromShape = false;
};

/// A ship is its own mirror image from left to right, longer than it is tall, and narrower at the nose than at the
/// tail.
AxesGuess guessAxes(const Model& ship);

inline std::string_view nameOf(Axis axis) { return axisNames()[static_cast<std::size_t>(axis)].name; }

/// Such as "nose +z and top +y, judged by its shape".
std::string describe(const AxesGuess& guess);

}  // namespace orrery
