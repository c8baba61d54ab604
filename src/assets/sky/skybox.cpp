#include "assets/sky/skybox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <numbers>

#include "assets/image/mipmaps.hpp"
#include "assets/image/srgb_table.hpp"
#include "assets/parallel.hpp"
#include "assets/sky/seams.hpp"

namespace orrery {
namespace {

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

Faces projectPanorama(Image panorama, int largest) {
  const int side = std::clamp(panorama.size.x / 4, 1, largest);
  if (panorama.size.x / 4 > side) panorama = resized(panorama, {4 * side, 2 * side}, Encoding::Srgb);
  const SrgbTable& srgb = SrgbTable::get();
  const auto centered = [side](int i) { return static_cast<float>(2 * i + 1) / static_cast<float>(side) - 1; };
  Faces faces;
  parallelFor(faces.size(), [&](std::size_t face) {
    faces[face] = Image(Size(side));
    const glm::mat3 frame = frameOfFace(face);
    faces[face].gain = panorama.gain;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const Color color = samplePanorama(panorama, frame * glm::vec3(centered(x), centered(y), 1), srgb);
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

/// Gives the faces one size and one gain.
void makeAlike(Faces& faces, int largest) {
  int side = 1;
  for (const Image& face : faces) side = std::min(std::max({side, face.size.x, face.size.y}), largest);
  const float gain = std::ranges::max_element(faces, {}, &Image::gain)->gain;
  parallelFor(faces.size(), [&](std::size_t i) {
    if (faces[i].size != Size(side)) faces[i] = resized(faces[i], Size(side), Encoding::Srgb);
    if (faces[i].gain < gain) raiseGain(faces[i], gain);
  });
}

}  // namespace

Faces loadSky(const SkyFiles& files, int largest, Warnings& warnings) {
  const Path& first = files.paths[0];
  const bool isOneImage = files.paths.size() == 1;
  bool isOneSquare = false;
  Faces faces;
  if (isOneImage) {
    Image image = loadImage(first);
    const SkyLayout layout = layoutOf(image.size).value_or(SkyLayout::Panorama);
    if (layout == SkyLayout::Panorama) return projectPanorama(std::move(image), largest);
    faces = cutFaces(image, layout);
    isOneSquare = layout == SkyLayout::Square;
  } else {
    parallelFor(faces.size(), [&](std::size_t i) { faces[i] = loadImage(files.paths[i]); });
  }
  makeAlike(faces, largest);

  std::string note;
  if (!isOneSquare) {
    note = joinFaces(faces);
  } else if (countSeams(faces) > 0) {
    note = "this square is on all six faces, and its edges do not join, so seams may show";
  }
  if (!note.empty()) warnings.push_back(fmt::format("{}: {}", toText(isOneImage ? first : first.parent_path()), note));
  return faces;
}

}  // namespace orrery
