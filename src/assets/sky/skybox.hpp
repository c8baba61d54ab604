#pragma once

#include <array>
#include <vector>

#include "assets/image/image.hpp"

namespace orrery {

/// The files of a sky: six faces in the order right, left, top, bottom, front, back; or one 2:1 panorama.
struct SkyFiles {
  std::vector<Path> paths;
};

/// `path` is a folder of faces under any of the usual names, or a panorama. Throws Error.
SkyFiles findSky(const Path& path);

/// Six square sRGB faces of one size, at most `largest`, and of one gain, in the order of SkyFiles and unmirrored as
/// seen from inside. That is OpenGL's face order and layout for a cube map sampled at (x, y, -z). Throws Error.
std::array<Image, 6> loadSky(const SkyFiles& files, int largest);

}  // namespace orrery
