#pragma once

#include <array>
#include <vector>

#include "assets/error.hpp"
#include "assets/image/image.hpp"

namespace orrery {

/// The files of a sky: six faces in the order right, left, top, bottom, front, back; or one image, which is a
/// panorama, a cross or strip of faces, or a square for all six.
struct SkyFiles {
  std::vector<Path> paths;
};

/// `path` is a folder of faces under any of the usual names, or one image. Throws Error.
SkyFiles findSky(const Path& path);

/// Six square sRGB faces of one size, at most `largest`, and of one gain, in the order of SkyFiles and unmirrored as
/// seen from inside. That is OpenGL's face order and layout for a cube map sampled at (x, y, -z).
/// Faces are moved and turned if their edges clearly join better so, which `warnings` tells. Throws Error.
std::array<Image, 6> loadSky(const SkyFiles& files, int largest, Warnings& warnings);

}  // namespace orrery
