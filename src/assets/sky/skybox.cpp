#include "assets/sky/skybox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <numbers>
#include <optional>

#include "assets/error.hpp"
#include "assets/file_finder.hpp"
#include "assets/image/mipmaps.hpp"
#include "assets/image/srgb_table.hpp"
#include "assets/parallel.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

using Faces = std::array<Image, 6>;
using FaceNames = std::array<std::string_view, 6>;

constexpr auto kFaceNames = std::to_array<FaceNames>({
    {"right", "left", "top", "bottom", "front", "back"},
    {"right", "left", "up", "down", "front", "back"},
    {"posx", "negx", "posy", "negy", "posz", "negz"},
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"xpos", "xneg", "ypos", "yneg", "zpos", "zneg"},
});

std::vector<Path> imagesIn(const Path& folder) {
  constexpr auto kExtensions = std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr"});
  std::vector<Path> images = listFolder(folder);
  std::erase_if(images, [&](const Path& path) {
    // macOS leaves a hidden "._right.png" beside each file on a foreign disk.
    return toText(path.filename()).starts_with('.') || std::ranges::count(kExtensions, extensionOf(path)) == 0;
  });
  return images;
}

/// The image called `name`, or else one whose last word that is, such as `Nebula_Right1.png`.
std::optional<Path> findFace(const std::vector<Path>& images, std::string_view name) {
  std::optional<Path> found;
  for (const Path& image : images) {
    std::string stem = lowercase(toText(image.stem()));
    if (stem == name) return image;
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    if (!found && stem.substr(stem.find_last_of("_-. ") + 1) == name) found = image;
  }
  return found;
}

SkyFiles findFaces(const Path& folder) {
  const std::vector<Path> images = imagesIn(folder);
  std::vector<std::string_view> fewestMissing;
  for (const FaceNames& names : kFaceNames) {
    SkyFiles files;
    std::vector<std::string_view> missing;
    for (const std::string_view name : names) {
      if (const std::optional<Path> face = findFace(images, name)) {
        files.paths.push_back(*face);
      } else {
        missing.push_back(name);
      }
    }
    if (missing.empty()) return files;
    if (fewestMissing.empty() || missing.size() < fewestMissing.size()) fewestMissing = missing;
  }
  if (images.size() == 1 && fewestMissing.size() == 6) return {images};
  std::string list;
  for (const std::string_view name : fewestMissing) list += fmt::format("{}'{}'", list.empty() ? "" : ", ", name);
  throw Error(fmt::format("{}: the sky has no image named {}", toText(folder), list));
}

/// `across` and `down` run from -1 to 1 over the face.
glm::vec3 directionOf(std::size_t face, float across, float down) {
  switch (face) {
    case 0: return {1, -down, across};
    case 1: return {-1, -down, -across};
    case 2: return {across, 1, -down};
    case 3: return {across, -1, down};
    case 4: return {across, -down, -1};
    default: return {-across, -down, 1};
  }
}

Color samplePanorama(const Image& panorama, const glm::vec3& toward, const SrgbTable& srgb) {
  constexpr float kPi = std::numbers::pi_v<float>;
  const glm::vec2 uv(0.5F + std::atan2(toward.x, -toward.z) / (2 * kPi),
                     std::atan2(std::sqrt(toward.x * toward.x + toward.z * toward.z), toward.y) / kPi);
  const glm::vec2 place = uv * glm::vec2(panorama.size) - 0.5F;
  const Size corner(glm::floor(place));
  const glm::vec2 share = place - glm::vec2(corner);
  const int left = (corner.x + panorama.size.x) % panorama.size.x;
  const int right = (left + 1) % panorama.size.x;
  const auto along = [&](int y) {
    y = std::clamp(y, 0, panorama.size.y - 1);
    return glm::mix(srgb.decode(panorama.at(left, y)), srgb.decode(panorama.at(right, y)), share.x);
  };
  return glm::mix(along(corner.y), along(corner.y + 1), share.y);
}

Faces projectPanorama(const Path& path, int largest) {
  Image panorama = loadImage(path);
  const int side = std::clamp(panorama.size.x / 4, 1, largest);
  if (panorama.size.x / 4 > side) panorama = resized(panorama, {4 * side, 2 * side}, Encoding::Srgb);
  const SrgbTable& srgb = SrgbTable::get();
  const auto centered = [side](int i) { return static_cast<float>(2 * i + 1) / static_cast<float>(side) - 1; };
  Faces faces;
  parallelFor(faces.size(), [&](std::size_t face) {
    faces[face] = Image(Size(side));
    faces[face].gain = panorama.gain;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const Color color = samplePanorama(panorama, directionOf(face, centered(x), centered(y)), srgb);
        faces[face].at(x, y) = Pixel(srgb.encode(color), 255);
      }
    }
  });
  return faces;
}

void raiseGain(Image& image, float gain) {
  const SrgbTable& srgb = SrgbTable::get();
  for (Pixel& pixel : image.pixels) pixel = Pixel(srgb.encode(srgb.decode(pixel) * (image.gain / gain)), pixel.a);
  image.gain = gain;
}

Faces loadFaces(const std::vector<Path>& paths, int largest) {
  int side = 1;
  for (const Path& path : paths) {
    const Size size = imageSize(path);
    side = std::min(std::max({side, size.x, size.y}), largest);
  }
  Faces faces;
  parallelFor(faces.size(), [&](std::size_t i) {
    faces[i] = loadImage(paths[i]);
    if (faces[i].size != Size(side)) faces[i] = resized(faces[i], Size(side), Encoding::Srgb);
  });
  const float gain = std::ranges::max_element(faces, {}, &Image::gain)->gain;
  for (Image& face : faces) {
    if (face.gain < gain) raiseGain(face, gain);
  }
  return faces;
}

/// Refuses a cross or a strip of faces, which would be drawn as nonsense, but lets a size be a little off.
void checkShape(const Path& path, int widthInHeights, std::string_view rule) {
  const Size size = imageSize(path);
  if (std::abs(size.x - widthInHeights * size.y) > 1 + size.x / 8) {
    throw Error(fmt::format("{}: the image is {}x{}, but {}", toText(path), size.x, size.y, rule));
  }
}

}  // namespace

SkyFiles findSky(const Path& path) {
  std::error_code ignored;
  SkyFiles files = std::filesystem::is_directory(path, ignored) ? findFaces(path) : SkyFiles{{path}};
  if (files.paths.size() == 1) {
    checkShape(files.paths[0], 2, "a panorama is twice as wide as it is tall; for six faces, name their folder");
  } else {
    for (const Path& face : files.paths) checkShape(face, 1, "a face of the sky is square");
  }
  return files;
}

Faces loadSky(const SkyFiles& files, int largest, Warnings& /*warnings*/) {
  return files.paths.size() == 1 ? projectPanorama(files.paths[0], largest) : loadFaces(files.paths, largest);
}

}  // namespace orrery
