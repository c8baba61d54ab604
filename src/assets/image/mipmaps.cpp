// Written by hand for a quick start-up: stb_image_resize 0.97 takes about ten times as long over the mipmaps of a
// 4096x2048 map (133 ms against 14), and 1.6 times as long over other sizes.

#include "assets/image/mipmaps.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>

#include "assets/image/srgb_table.hpp"

namespace orrery {
namespace {

/// Builds an image a row at a time, which spares filling it first.
template <class MakeRow>
Image fromRows(Size size, float gain, const MakeRow& makeRow) {
  Image image;
  image.size = size;
  image.gain = gain;
  image.pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
  std::vector<Pixel> row(size.x);
  for (int y = 0; y < size.y; ++y) {
    makeRow(y, row.data());
    image.pixels.insert(image.pixels.end(), row.begin(), row.end());
  }
  return image;
}

void halveSrgbRow(const Pixel* upper, const Pixel* lower, Pixel* out, int width) {
  const SrgbTable& srgb = SrgbTable::get();
  for (int x = 0; x < width; ++x, upper += 2, lower += 2) {
    const auto mean = [&](std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
      return srgb.encodeFixed(
          (srgb.decodeFixed(a) + srgb.decodeFixed(b) + srgb.decodeFixed(c) + srgb.decodeFixed(d) + 2) / 4);
    };
    out[x] = Pixel(mean(upper[0].r, upper[1].r, lower[0].r, lower[1].r),
                   mean(upper[0].g, upper[1].g, lower[0].g, lower[1].g),
                   mean(upper[0].b, upper[1].b, lower[0].b, lower[1].b),
                   (upper[0].a + upper[1].a + lower[0].a + lower[1].a + 2) / 4);
  }
}

/// Sums two channels at a time, each in its own half of a 32-bit word.
void halveLinearRow(const Pixel* upper, const Pixel* lower, Pixel* out, int width) {
  constexpr std::uint32_t kAlternate = 0x00FF00FF;
  constexpr std::uint32_t kRounding = 0x00020002;
  for (int x = 0; x < width; ++x, upper += 2, lower += 2) {
    std::uint32_t block[4];
    std::memcpy(block, upper, 2 * sizeof(Pixel));
    std::memcpy(block + 2, lower, 2 * sizeof(Pixel));
    const auto mean = [&](int shift) {
      const auto pair = [&](int i) { return (block[i] >> shift) & kAlternate; };
      return (((pair(0) + pair(1) + pair(2) + pair(3) + kRounding) >> 2) & kAlternate) << shift;
    };
    const std::uint32_t pixel = mean(0) | mean(8);
    std::memcpy(static_cast<void*>(out + x), &pixel, sizeof pixel);
  }
}

Image halved(const Image& image, Encoding encoding) {
  const Size half = glm::max(image.size / 2, 1);
  if (half * 2 != image.size) return resized(image, half, encoding);
  const auto halveRow = encoding == Encoding::Srgb ? halveSrgbRow : halveLinearRow;
  return fromRows(half, image.gain,
                  [&](int y, Pixel* row) { halveRow(&image.at(0, 2 * y), &image.at(0, 2 * y + 1), row, half.x); });
}

/// Calls `add(old, weight)` for each of `from` pixels that lies under pixel `index` of `to`. The weights sum to 1.
template <class Add>
void forEachCovered(int index, int from, int to, const Add& add) {
  // In units of 1 / (from * to) of the side, where every edge is a whole number.
  const std::int64_t begin = std::int64_t{index} * from;
  const std::int64_t end = begin + from;
  for (std::int64_t old = begin / to; old * to < end; ++old) {
    const std::int64_t overlap = std::min(end, (old + 1) * to) - std::max(begin, old * to);
    add(static_cast<int>(old), static_cast<float>(overlap) / static_cast<float>(from));
  }
}

NarrowImage halved(const NarrowImage& image, Encoding encoding) {
  const SrgbTable& srgb = SrgbTable::get();
  const bool isSrgb = encoding == Encoding::Srgb;
  std::array<float, 256> valueOf{};
  for (unsigned i = 0; i < 256; ++i) valueOf[i] = static_cast<float>(isSrgb ? srgb.decodeFixed(i) : i);
  NarrowImage half{.size = glm::max(image.size / 2, 1)};
  half.bytes.reserve(static_cast<std::size_t>(half.size.x) * half.size.y);
  std::vector<float> columns(image.size.x);
  for (int y = 0; y < half.size.y; ++y) {
    std::ranges::fill(columns, 0.0F);
    forEachCovered(y, image.size.y, half.size.y, [&](int oldY, float weight) {
      const std::uint8_t* row = &image.bytes[static_cast<std::size_t>(oldY) * image.size.x];
      for (int x = 0; x < image.size.x; ++x) columns[x] += weight * valueOf[row[x]];
    });
    for (int x = 0; x < half.size.x; ++x) {
      float mean = 0;
      if (2 * half.size.x == image.size.x) {
        mean = (columns[2 * x] + columns[2 * x + 1]) / 2;
      } else {
        forEachCovered(x, image.size.x, half.size.x, [&](int oldX, float weight) { mean += weight * columns[oldX]; });
      }
      const unsigned rounded = static_cast<unsigned>(2 * mean + 1) / 2;
      half.bytes.push_back(isSrgb ? srgb.encodeFixed(rounded) : static_cast<std::uint8_t>(rounded));
    }
  }
  return half;
}

template <class AnyImage>
std::vector<AnyImage> halvings(AnyImage image, Encoding encoding, int largest) {
  while (std::max(image.size.x, image.size.y) > std::max(largest, 1)) image = halved(image, encoding);
  std::vector<AnyImage> levels;
  levels.push_back(std::move(image));
  while (levels.back().size != Size(1)) levels.push_back(halved(levels.back(), encoding));
  return levels;
}

}  // namespace

Image resized(const Image& image, Size size, Encoding encoding) {
  const SrgbTable& srgb = SrgbTable::get();
  const bool isSrgb = encoding == Encoding::Srgb;
  std::vector<glm::vec4> columns(image.size.x);
  return fromRows(size, image.gain, [&](int y, Pixel* row) {
    std::ranges::fill(columns, glm::vec4(0));
    forEachCovered(y, image.size.y, size.y, [&](int oldY, float weight) {
      for (int x = 0; x < image.size.x; ++x) {
        const Pixel& pixel = image.at(x, oldY);
        columns[x] += weight * (isSrgb ? glm::vec4(srgb.decode(pixel), pixel.a) : glm::vec4(pixel));
      }
    });
    for (int x = 0; x < size.x; ++x) {
      glm::vec4 mean(0);
      forEachCovered(x, image.size.x, size.x, [&](int oldX, float weight) { mean += weight * columns[oldX]; });
      const Pixel rounded(mean + 0.5F);
      row[x] = isSrgb ? Pixel(srgb.encode(Color(mean)), rounded.a) : rounded;
    }
  });
}

std::vector<Image> makeMipmaps(Image image, Encoding encoding, int largest) {
  return halvings(std::move(image), encoding, largest);
}

std::vector<NarrowImage> makeMipmaps(NarrowImage image, Encoding encoding, int largest) {
  return halvings(std::move(image), encoding, largest);
}

}  // namespace orrery
