#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

// Image files put together byte by byte from their specifications, so that no encoder shares a fault with the reader.

namespace orrery {

inline std::string bytes(std::initializer_list<int> values) {
  std::string text;
  for (const int value : values) text += static_cast<char>(value);
  return text;
}

inline std::string littleEndian(std::int64_t value, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += static_cast<char>(value >> 8 * i);
  return text;
}

inline std::string bigEndian(std::int64_t value) {
  const std::string text = littleEndian(value, 4);
  return {text.rbegin(), text.rend()};
}

enum class PngColor { Gray = 0, Rgb = 2, Palette = 3, GrayAlpha = 4, Rgba = 6 };

/// With no checksum, which stb_image does not read.
inline std::string pngChunk(const char* type, const std::string& data) {
  return bigEndian(std::ssize(data)) + type + data + bigEndian(0);
}

/// Every row is `row`, in one stored block.
inline std::string pngFile(int width, int height, int bits, PngColor color, const std::string& row,
                           const std::string& chunks = "") {
  std::string rows;
  for (int y = 0; y < height && !row.empty(); ++y) rows += '\0' + row;
  const std::string zlib = bytes({0x78, 1, 1}) + littleEndian(std::ssize(rows), 2) +
                           littleEndian(~std::ssize(rows), 2) + rows + bigEndian(0);
  const std::string header = bigEndian(width) + bigEndian(height) + bytes({bits, static_cast<int>(color), 0, 0, 0});
  return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) + chunks + pngChunk("IDAT", zlib) + pngChunk("IEND", "");
}

inline std::string plainPng(int red, int green, int blue) {
  return pngFile(1, 1, 8, PngColor::Rgb, bytes({red, green, blue}));
}

/// Blue, green and red, bottom row first.
inline std::string tgaFile(int width, int height, bool runLength, const std::string& pixels) {
  return bytes({0, 0, runLength ? 10 : 2}) + std::string(9, '\0') + littleEndian(width, 2) + littleEndian(height, 2) +
         bytes({24, 0}) + pixels;
}

/// Blue, green and red, in rows padded to four bytes; bottom row first unless the height is negative.
inline std::string bmpFile(int width, int height, const std::string& pixels) {
  return "BM" + littleEndian(54 + std::ssize(pixels), 8) + littleEndian(54, 4) + littleEndian(40, 4) +
         littleEndian(width, 4) + littleEndian(height, 4) + littleEndian(1, 2) + littleEndian(24, 2) +
         std::string(24, '\0') + pixels;
}

/// One uncompressed row. A fourth sample is alpha, and samples of 32 bits are floats.
inline std::string tiffFile(int width, int samples, int bits, const std::string& row) {
  constexpr int kTags = 9;
  const auto tag = [](int id, std::int64_t value) {
    return littleEndian(id, 2) + littleEndian(4, 2) + littleEndian(1, 4) + littleEndian(value, 4);
  };
  return bytes({'I', 'I', 42, 0, 8, 0, 0, 0, kTags, 0}) + tag(256, width) + tag(257, 1) + tag(258, bits) +
         tag(262, samples > 1 ? 2 : 1) + tag(273, 14 + 12 * kTags) + tag(277, samples) +
         tag(279, width * samples * bits / 8) + (samples == 4 ? tag(338, 2) : tag(284, 1)) +
         tag(339, bits == 32 ? 3 : 1) + littleEndian(0, 4) + row;
}

/// Red, green and blue in 256ths, and a power of two plus 128.
inline std::string hdrFile(int width, int height, const std::string& pixels) {
  return "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + std::to_string(height) + " +X " + std::to_string(width) + "\n" +
         pixels;
}

}  // namespace orrery
