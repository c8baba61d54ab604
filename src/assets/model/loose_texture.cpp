#include "assets/model/loose_texture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "assets/file_finder.hpp"
#include "assets/formats.hpp"
#include "assets/image/image.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// What may follow the model's name, the likeliest first.
constexpr auto kColorSuffixes = std::to_array<std::string_view>(
    {"", "texture", "tex", "diffuse", "diff", "albedo", "basecolor", "color", "colour", "col", "d", "map"});
constexpr auto kNotColors =
    std::to_array<std::string_view>({"normal", "nrm", "bump", "height", "spec", "rough", "metal", "emiss", "preview",
                                     "screen", "render", "thumb", "skybox"});

/// In lower case and without separators.
std::string plainName(const Path& file) {
  std::string name = lowercase(toText(file.stem()));
  std::erase_if(name, [](char c) { return c == '_' || c == '-' || c == '.' || c == ' '; });
  return name;
}

/// Empty if the image cannot be read.
std::optional<double> aspectOf(const Path& picture) {
  try {
    const Size size = imageSize(picture);
    return static_cast<double>(size.x) / size.y;
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool couldBeColorMap(const Path& picture) {
  const std::string name = plainName(picture);
  if (std::ranges::any_of(kNotColors, [&](std::string_view word) { return name.find(word) != name.npos; }))
    return false;
  // The proportions of a screen give away a screenshot.
  const std::optional<double> aspect = aspectOf(picture);
  return aspect && (*aspect < 1.55 || *aspect > 1.85);
}

}  // namespace

std::optional<Path> looseTextureOf(const Path& model, Warnings& warnings) {
  const Path folder = model.parent_path();
  std::vector<Path> pictures = filesOfKind(folder, FileKind::Image);
  std::vector<Path> nearby = pictures;
  FileFinder finder;
  for (const std::string_view name : {"textures", "texture", "../textures", "../texture"}) {
    const std::optional<Path> usual = finder.find(folder, name);
    if (!usual) continue;
    const std::vector<Path> more = filesOfKind(*usual, FileKind::Image);
    nearby.insert(nearby.end(), more.begin(), more.end());
    if (!name.starts_with("..")) pictures.insert(pictures.end(), more.begin(), more.end());
  }

  const std::string name = plainName(model);
  for (const std::string_view suffix : kColorSuffixes) {
    for (const Path& picture : nearby) {
      if (plainName(picture) == name + std::string(suffix) && aspectOf(picture)) return picture;
    }
  }

  // A download may hold the one model in several formats.
  const auto isAnother = [&](const Path& other) { return plainName(other) != name; };
  if (std::ranges::any_of(filesOfKind(folder, FileKind::Model), isAnother)) return std::nullopt;
  std::erase_if(pictures, [](const Path& picture) { return !couldBeColorMap(picture); });
  if (pictures.size() != 1) return std::nullopt;
  warnings.push_back(fmt::format("{}: the model has no material, so it takes the only picture beside it, '{}'",
                                 toText(model), toText(pictures[0].filename())));
  return pictures[0];
}

}  // namespace orrery
