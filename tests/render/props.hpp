#pragma once

#include <string>

#include "assets/image/image.hpp"
#include "assets/scratch_folder.hpp"
#include "picture.hpp"

// Pieces of scene files, and the images and models that they name.

namespace orrery::test {

/// Holds every generated file until the tests end.
const ScratchFolder& propFolder();

std::string toml(const Vec& vector);

/// Writes a PNG and gives its name in quotes. `pixelAt` takes shares of the width and height from the top left.
std::string imageFile(At size, const std::function<Pixel(glm::dvec2)>& pixelAt, const std::string& name = "");
std::string plainImageFile(Pixel pixel);
Pixel srgbPixel(const Rgb& linear);

/// A parallelogram. `right` and `up` reach from its center to its edges, and its maps lie along them.
struct Quad {
  Vec center{0};
  Vec right{1, 0, 0};
  Vec up{0, 1, 0};
  /// Whether its maps run from right to left.
  bool mirrored = false;
};

// Each of these is one entry of a scene file, to which `keys` are added.

/// A part that is a white OBJ model.
std::string quad(const Quad& shape, const std::string& keys = "");
std::string ball(const Vec& center, double radius, const std::string& keys = "");
/// A white directional light.
std::string sunlight(const Vec& direction, const std::string& keys = "");
/// A quad in the plane z = 0 that shows one color whatever the light.
std::string card(glm::dvec2 low, glm::dvec2 high, const Rgb& color);

/// The keys of a material that shows one color whatever the light.
std::string glowing(const Rgb& color);

}  // namespace orrery::test
