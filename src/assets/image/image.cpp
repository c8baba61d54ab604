#include "assets/image/image.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <optional>
#include <span>

#include "assets/error.hpp"
#include "assets/image/srgb_table.hpp"

namespace orrery {
namespace {

/// An HDR image keeps this many times white. More would leave too few of the 256 steps for its dark parts.
constexpr float kLargestGain = 8;

constexpr std::string_view kNotAnImage = "not a PNG, JPEG, TGA, BMP or HDR image";

template <class Sample>
using Decoded = std::unique_ptr<Sample, decltype(&stbi_image_free)>;

/// A file as stb_image reads it, opened through a Path so that any name works on Windows.
class Source {
 public:
  explicit Source(const Path& path) : path_(path) {
    checkFile(path);
    if (!file_.open(path, std::ios::in | std::ios::binary)) fail("cannot be read: permission denied");
  }

  /// Calls one of stb_image's `_from_callbacks` functions on the whole file.
  template <class Function, class... Arguments>
  auto call(Function function, Arguments... arguments) {
    file_.pubseekpos(0);
    ranOut_ = false;
    lookAhead_ = nullptr;
    const stbi_io_callbacks callbacks{read, skip, atEnd};
    return function(&callbacks, this, arguments...);
  }

  /// Whether the last call needed more than the file holds. stb_image makes up the rest in silence.
  bool ranOut() const { return ranOut_; }

  /// What is read past the end of the file, in place of zeros.
  void fillWith(char byte) { filler_ = byte; }

  [[noreturn]] void fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", toText(path_), cause)); }

 private:
  static std::filebuf& fileOf(void* self) { return static_cast<Source*>(self)->file_; }
  static int read(void* self, char* to, int count) {
    Source& source = *static_cast<Source*>(self);
    const auto got = static_cast<int>(source.file_.sgetn(to, count));
    // The first read fills stb_image's look-ahead buffer, which needs one byte. A read to elsewhere needs them all.
    if (!source.lookAhead_) source.lookAhead_ = to;
    if (got < (to == source.lookAhead_ ? 1 : count)) source.ranOut_ = true;
    if (got > 0 || !source.filler_) return got;
    *to = *source.filler_;
    return 1;
  }
  static void skip(void* self, int count) { fileOf(self).pubseekoff(count, std::ios::cur); }
  static int atEnd(void* self) { return fileOf(self).sgetc() == std::filebuf::traits_type::eof(); }

  Path path_;
  std::filebuf file_;
  const char* lookAhead_ = nullptr;
  bool ranOut_ = false;
  std::optional<char> filler_;
};

std::string sizeLimit() {
  return fmt::format("the limit is {} pixels, and {} on a side", limits::kImagePixels, limits::kImageSide);
}

template <class Sample, class Function>
Decoded<Sample> decode(Source& source, Function function, Size& size, int channels) {
  int channelsInFile = 0;
  Decoded<Sample> samples(source.call(function, &size.x, &size.y, &channelsInFile, channels), stbi_image_free);
  const std::string_view reason = samples || !stbi_failure_reason() ? "" : stbi_failure_reason();
  if (reason == "unknown image type") source.fail(kNotAnImage);
  if (reason == "too large") source.fail("the image is too large; " + sizeLimit());
  if (source.ranOut()) source.fail("the image is cut short: the file ends before its last pixel");
  if (!samples) source.fail(fmt::format("the image cannot be decoded ({})", reason));
  return samples;
}

ImageHeader readHeader(Source& source) {
  Size size(0);
  int channels = 0;
  if (!source.call(stbi_info_from_callbacks, &size.x, &size.y, &channels)) {
    // Decoding stops at the same place, and says why.
    decode<stbi_uc>(source, stbi_load_from_callbacks, size, 1);
    source.fail(kNotAnImage);
  }
  // A BMP that is stored from the top down gives its height as negative.
  const std::int64_t width = size.x;
  const std::int64_t height = std::abs(std::int64_t{size.y});
  if (width <= 0 || height == 0) source.fail("the image has no pixels");
  if (std::max(width, height) > limits::kImageSide || width * height > std::int64_t{limits::kImagePixels}) {
    source.fail(fmt::format("the image is {}x{}; {}", width, height, sizeLimit()));
  }
  return {.size = Size(width, height), .hasAlpha = channels % 2 == 0};
}

Image decodeBytes(Source& source) {
  Image image;
  const auto bytes = decode<stbi_uc>(source, stbi_load_from_callbacks, image.size, 4);
  const auto* first = reinterpret_cast<const Pixel*>(bytes.get());
  image.pixels.assign(first, first + static_cast<std::size_t>(image.size.x) * image.size.y);
  return image;
}

Image decodeRadiance(Source& source) {
  // A zero is a run of no pixels, and stb_image would read those forever from a file that is cut short.
  source.fillWith('\xFF');
  Image image;
  const auto floats = decode<float>(source, stbi_loadf_from_callbacks, image.size, 3);
  const std::span<const float> samples(floats.get(), std::size_t{3} * image.size.x * image.size.y);
  image.gain = std::clamp(std::ranges::max(samples), 1.0F, kLargestGain);
  const SrgbTable& srgb = SrgbTable::get();
  image.pixels.reserve(samples.size() / 3);
  for (std::size_t i = 0; i < samples.size(); i += 3) {
    image.pixels.emplace_back(srgb.encode(Color(samples[i], samples[i + 1], samples[i + 2]) / image.gain), 255);
  }
  return image;
}

/// Empty if it fails.
std::string encodeJpeg(const Image& image, int quality) {
  std::string bytes;
  const auto append = [](void* to, void* data, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), count);
  };
  if (!stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), quality)) return {};
  return bytes;
}

/// Empty if it fails. At its fast setting libpng writes a frame in a third of stb's time, and about as small.
std::string encodePng(const Image& image) {
  // libpng would divide by a width of zero.
  if (image.pixels.empty()) return {};
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.size.x),
                .height = static_cast<png_uint_32>(image.size.y),
                .format = PNG_FORMAT_RGBA,
                .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(length, '\0');
  if (!png_image_write_to_memory(&png, bytes.data(), &length, /*convert_to_8_bit=*/0, image.pixels.data(),
                                 /*row_stride=*/0, /*colormap=*/nullptr)) {
    return {};
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace

ImageHeader imageHeader(const Path& path) {
  Source source(path);
  return readHeader(source);
}

Image loadImage(const Path& path) {
  Source source(path);
  readHeader(source);
  try {
    return source.call(stbi_is_hdr_from_callbacks) ? decodeRadiance(source) : decodeBytes(source);
  } catch (const std::bad_alloc&) {
    source.fail("there is not enough memory for the image");
  }
}

std::string encodeImage(const Path& path, const Image& image, int jpegQuality) {
  const std::string extension = extensionOf(path);
  std::string bytes = extension == ".jpg" || extension == ".jpeg" ? encodeJpeg(image, jpegQuality) : encodePng(image);
  if (bytes.empty()) throw Error(toText(path) + ": the image cannot be encoded");
  return bytes;
}

void saveImage(const Path& path, const Image& image, int jpegQuality) {
  writeFile(path, encodeImage(path, image, jpegQuality));
}

}  // namespace orrery
