#pragma once

#include <array>
#include <optional>

#include "assets/image/image.hpp"

namespace orrery {

/// Right, left, top, bottom, front and back.
using Faces = std::array<Image, 6>;

/// The ways in which one image holds a whole sky.
enum class SkyLayout { Panorama, Square, WideCross, TallCross, Row, Column };

/// Told by the image's proportions alone.
std::optional<SkyLayout> layoutOf(Size size);

/// For any layout but a panorama. The faces of a row or a column are in OpenGL's order.
Faces cutFaces(const Image& image, SkyLayout layout);

}  // namespace orrery
