#include "assets/image/image.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "assets/error.hpp"
#include "assets/formats.hpp"
#include "assets/image/decoder.hpp"
#include "assets/image/embedded.hpp"
#include "assets/image/maps.hpp"

namespace orrery {
namespace {

/// Reads bytes in place, where a std::stringbuf would copy them.
class MemoryFile : public std::streambuf {
 public:
  explicit MemoryFile(std::shared_ptr<const std::string> bytes) : bytes_(std::move(bytes)) {
    char* first = const_cast<char*>(bytes_->data());
    setg(first, first, first + bytes_->size());
  }

 protected:
  pos_type seekoff(off_type offset, std::ios::seekdir from, std::ios::openmode mode) override {
    return seekpos(offset + (from == std::ios::beg ? 0 : (from == std::ios::cur ? gptr() : egptr()) - eback()), mode);
  }
  pos_type seekpos(pos_type place, std::ios::openmode /*mode*/) override {
    setg(eback(), eback() + std::clamp<off_type>(place, 0, std::ssize(*bytes_)), egptr());
    return place;
  }

 private:
  std::shared_ptr<const std::string> bytes_;
};

/// Through a Path, so that any name works on Windows.
std::unique_ptr<std::streambuf> openImage(const Path& path) {
  if (auto bytes = embeddedBytes(path)) return std::make_unique<MemoryFile>(std::move(bytes));
  checkFile(path);
  auto file = std::make_unique<std::filebuf>();
  if (!file->open(path, std::ios::in | std::ios::binary))
    throw Error(toText(path) + ": cannot be read: permission denied");
  return file;
}

/// Returns `read(decoder, header)`, and adds the file's name to any Error.
template <class Read>
auto withDecoder(const Path& path, const Read& read) {
  const std::unique_ptr<std::streambuf> file = openImage(path);
  std::array<char, kSignatureBytes> start{};
  file->sgetn(start.data(), start.size());
  file->pubseekpos(0, std::ios::in);
  const std::string_view signature(start.data(), start.size());
  checkFormat(path, formatOf(signature, extensionOf(path)), FileKind::Image);
  try {
    const std::string_view format = formatOf(signature, "").name;
    const auto decoder = (format == "TIFF" ? tiffDecoder : format == "WebP" ? webpDecoder : stbDecoder)(*file);
    return read(*decoder, decoder->header());
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", toText(path), error.what()));
  } catch (const std::bad_alloc&) {
    throw Error(toText(path) + ": there is not enough memory for the image");
  }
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

std::string sizeLimit() {
  return fmt::format("the limit is {} pixels, and {} on a side", limits::kImagePixels, limits::kImageSide);
}

Size checkedSize(std::int64_t width, std::int64_t height) {
  if (width <= 0 || height <= 0) throw Error("the image has no pixels");
  if (std::max(width, height) > limits::kImageSide || width * height > std::int64_t{limits::kImagePixels}) {
    throw Error(fmt::format("the image is {}x{}; {}", width, height, sizeLimit()));
  }
  return Size(width, height);
}

NarrowImage Decoder::decodeGray() { return brightnessOf(decode()); }

ImageHeader imageHeader(const Path& path) {
  return withDecoder(path, [](Decoder&, const ImageHeader& header) { return header; });
}

Image loadImage(const Path& path) {
  return withDecoder(path, [](Decoder& decoder, const ImageHeader&) { return decoder.decode(); });
}

Size verifyImage(const Path& path) {
  return withDecoder(path, [](Decoder& decoder, const ImageHeader& header) {
    return header.isGray ? decoder.decodeGray().size : decoder.decode().size;
  });
}

NarrowImage loadGrayImage(const Path& path) {
  return withDecoder(path, [](Decoder& decoder, const ImageHeader&) { return decoder.decodeGray(); });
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
