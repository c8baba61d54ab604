#pragma once

#include <vector>

#include "assets/image/image.hpp"

namespace orrery {

/// Whether an image's bytes are sRGB colors or plain numbers, such as normals or opacities.
enum class Encoding { Srgb, Linear };

/// Each new pixel is the mean, in linear light, of the area that it covers.
Image resized(const Image& image, Size size, Encoding encoding);

/// The image and its successive halvings down to one pixel, averaged in linear light, with OpenGL's level sizes.
/// Levels wider or taller than `largest` are left out.
std::vector<Image> makeMipmaps(Image image, Encoding encoding, int largest);
/// The same for an image of one channel.
std::vector<NarrowImage> makeMipmaps(NarrowImage image, Encoding encoding, int largest);

}  // namespace orrery
