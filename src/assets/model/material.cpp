#include "assets/model/material.hpp"

#include "assets/image/maps.hpp"
#include "assets/image/mipmaps.hpp"

namespace orrery {

Image loadColorMap(const Material& material) {
  Image color = material.texture.empty() ? Image({1, 1}, Pixel(255)) : loadImage(material.texture);
  if (material.alphaCutoff > 0) applyAlphaCutoff(color, material.alphaCutoff);
  if (material.opacityMap.empty()) return color;

  const bool fromAlpha = imageHeader(material.opacityMap).hasAlpha;
  Image mask = loadImage(material.opacityMap);
  const Size size = mask.pixels.size() > color.pixels.size() ? mask.size : color.size;
  if (color.size != size) color = resized(color, size, Encoding::Srgb);
  if (mask.size != size) mask = resized(mask, size, Encoding::Linear);
  for (std::size_t i = 0; i < color.pixels.size(); ++i) {
    const Pixel& masking = mask.pixels[i];
    color.pixels[i].a = fromAlpha ? masking.a : static_cast<std::uint8_t>((masking.r + masking.g + masking.b) / 3);
  }
  return color;
}

}  // namespace orrery
