#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

#include "assets/color.hpp"
#include "assets/file.hpp"

namespace orrery {

using Size = glm::ivec2;
using Pixel = glm::vec<4, std::uint8_t>;

/// Four channels of eight bits, whatever the file held. The top row comes first.
struct Image {
  Size size{0};
  std::vector<Pixel> pixels;
  /// What the decoded colors are multiplied by. Above 1 only for an HDR file, which is scaled to fit eight bits.
  float gain = 1;

  Image() = default;
  explicit Image(Size extent, Pixel fill = {0, 0, 0, 255})
      : size(extent), pixels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
  const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
};

/// One or two bytes a pixel, for a map that needs no more: a large one would take gigabytes as an Image.
struct NarrowImage {
  Size size{0};
  int channels = 1;
  std::vector<std::uint8_t> bytes;
};

/// An image's brightness, in one channel. Throws Error.
NarrowImage loadGrayImage(const Path& path);

/// Reads any of the image formats in assets/formats.cpp. Throws Error.
Image loadImage(const Path& path);

/// What an image file's header says.
struct ImageHeader {
  Size size{0};
  bool hasAlpha = false;
  /// Whether the file has one channel only.
  bool isGray = false;
};

/// Reads the header alone. Throws Error, also for an image past the limits.
ImageHeader imageHeader(const Path& path);
inline Size imageSize(const Path& path) { return imageHeader(path).size; }

/// The bytes that saveImage() would write. Throws Error.
std::string encodeImage(const Path& path, const Image& image, int jpegQuality = 90);

/// Writes PNG or JPEG, as the extension says. Throws Error.
void saveImage(const Path& path, const Image& image, int jpegQuality = 90);

}  // namespace orrery
