#include <webp/decode.h>

#include <sstream>

#include "assets/error.hpp"
#include "assets/image/decoder.hpp"

namespace orrery {
namespace {

void check(VP8StatusCode status) {
  if (status == VP8_STATUS_NOT_ENOUGH_DATA) throw Error(kCutShort);
  if (status == VP8_STATUS_UNSUPPORTED_FEATURE) throw Error("an animated WebP cannot be read; save one frame as PNG");
  if (status != VP8_STATUS_OK) throw Error("the WebP image is broken");
}

class WebpDecoder : public Decoder {
 public:
  explicit WebpDecoder(std::streambuf& file) {
    std::ostringstream whole;
    whole << &file;
    bytes_ = std::move(whole).str();
    WebPInitDecoderConfig(&config_);
  }

  ImageHeader header() override {
    check(WebPGetFeatures(data(), bytes_.size(), &config_.input));
    return {.size = checkedSize(config_.input.width, config_.input.height), .hasAlpha = config_.input.has_alpha != 0};
  }

  Image decode() override {
    Image image({config_.input.width, config_.input.height});
    config_.output.colorspace = MODE_RGBA;
    config_.output.is_external_memory = 1;
    config_.output.u.RGBA = {.rgba = reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                             .stride = image.size.x * static_cast<int>(sizeof(Pixel)),
                             .size = image.pixels.size() * sizeof(Pixel)};
    check(WebPDecode(data(), bytes_.size(), &config_));
    return image;
  }

 private:
  const std::uint8_t* data() const { return reinterpret_cast<const std::uint8_t*>(bytes_.data()); }

  std::string bytes_;
  WebPDecoderConfig config_{};
};

}  // namespace

std::unique_ptr<Decoder> webpDecoder(std::streambuf& file) { return std::make_unique<WebpDecoder>(file); }

}  // namespace orrery
