// Finds the files of a sky by their names and shapes, without decoding them.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <optional>

#include "assets/file_finder.hpp"
#include "assets/formats.hpp"
#include "assets/sky/layout.hpp"
#include "assets/sky/skybox.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

using FaceNames = std::array<std::string_view, 6>;
/// An empty path for a face that is missing.
using FacePaths = std::array<Path, 6>;

constexpr auto kFaceNames = std::to_array<FaceNames>({
    {"right", "left", "top", "bottom", "front", "back"},
    {"right", "left", "top", "bot", "front", "back"},
    {"right", "left", "top", "down", "front", "back"},
    {"right", "left", "up", "down", "front", "back"},
    {"right", "left", "up", "bottom", "front", "back"},
    {"rt", "lf", "up", "dn", "ft", "bk"},
    {"east", "west", "up", "down", "north", "south"},
    {"east", "west", "top", "bottom", "north", "south"},
    {"posx", "negx", "posy", "negy", "posz", "negz"},
    {"positivex", "negativex", "positivey", "negativey", "positivez", "negativez"},
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"xpos", "xneg", "ypos", "yneg", "zpos", "zneg"},
    {"xp", "xn", "yp", "yn", "zp", "zn"},
    {"0", "1", "2", "3", "4", "5"},
    {"1", "2", "3", "4", "5", "6"},
});

/// How much of the rest of their names the six faces must share. The strictest keeps two skies in one folder apart.
enum class Match { WholeName, Beginning, LastWord };

/// What is left of a file's name without the face's, if that is in it. `Nebula_Right1.png` leaves "nebula|".
std::optional<std::string> restOfName(const Path& image, std::string_view face, Match match) {
  std::string stem = lowercase(toText(image.stem()));
  const bool numbered = isDigit(face[0]);
  if (!numbered) std::erase_if(stem, isDigit);
  if (match == Match::LastWord) {
    return stem.substr(stem.find_last_of("_-. ") + 1) == face ? std::optional<std::string>("") : std::nullopt;
  }
  std::erase_if(stem, [](char c) { return c == '_' || c == '-' || c == '.' || c == ' '; });
  const std::size_t at = stem.rfind(face);
  if (at == std::string::npos || (numbered && match != Match::WholeName)) return std::nullopt;
  return stem.substr(0, at) + "|" + (match == Match::WholeName ? stem.substr(at + face.size()) : "");
}

std::ptrdiff_t countMissing(const FacePaths& faces) { return std::ranges::count(faces, Path()); }

FacePaths fullestSet(const std::vector<Path>& images, const FaceNames& names, Match match) {
  std::map<std::string, FacePaths> sets{{"", {}}};
  for (const Path& image : images) {
    for (std::size_t face = 0; face < names.size(); ++face) {
      const std::optional<std::string> rest = restOfName(image, names[face], match);
      if (rest && sets[*rest][face].empty()) sets[*rest][face] = image;
    }
  }
  return std::ranges::min_element(sets, {},
                                  [](const auto& set) { return std::pair(countMissing(set.second), set.first.size()); })
      ->second;
}

SkyFiles findFaces(const Path& folder) {
  const std::vector<Path> images = filesOfKind(folder, FileKind::Image);
  std::vector<std::string_view> fewestMissing(kFaceNames[0].begin(), kFaceNames[0].end());
  for (const Match match : {Match::WholeName, Match::Beginning, Match::LastWord}) {
    for (const FaceNames& names : kFaceNames) {
      const FacePaths faces = fullestSet(images, names, match);
      if (countMissing(faces) == 0) return {{faces.begin(), faces.end()}};
      if (countMissing(faces) >= std::ssize(fewestMissing)) continue;
      fewestMissing.clear();
      for (std::size_t face = 0; face < faces.size(); ++face) {
        if (faces[face].empty()) fewestMissing.push_back(names[face]);
      }
    }
  }
  // One image is the whole sky, unless it is plainly the only face left of six.
  const auto isNamed = [&](std::string_view face) { return restOfName(images[0], face, Match::LastWord).has_value(); };
  if (images.size() == 1 && std::ranges::none_of(kFaceNames[0], isNamed)) return {images};
  for (const Path& file : images.empty() ? listFolder(folder) : std::vector<Path>()) {
    if (const FileFormat format = formatOf(file); format.kind == FileKind::Image)
      checkFormat(file, format, format.kind);
  }
  throw Error(fmt::format("{}: the sky has no image named '{}'", toText(folder), fmt::join(fewestMissing, "', '")));
}

void checkShape(const Path& image, bool isFace) {
  const Size size = imageSize(image);
  const std::optional<SkyLayout> layout = layoutOf(size);
  if (isFace ? layout == SkyLayout::Square : layout.has_value()) return;
  throw Error(fmt::format("{}: the image is {}x{}, but {}", toText(image), size.x, size.y,
                          isFace
                              ? "a face of the sky is square"
                              : "a panorama is twice as wide as it is tall, a cross is 4 by 3 squares and a strip is "
                                "6 by 1; for six faces, name their folder"));
}

}  // namespace

SkyFiles findSky(const Path& path) {
  std::error_code ignored;
  SkyFiles files = std::filesystem::is_directory(path, ignored) ? findFaces(path) : SkyFiles{{path}};
  for (const Path& image : files.paths) checkShape(image, files.paths.size() > 1);
  return files;
}

}  // namespace orrery
