#include "handin/origin.hpp"

#include <fmt/format.h>

#include <sstream>

#include "handin/project.hpp"

namespace orrery {
namespace {

constexpr std::string_view kList = "report/origin.txt";

bool isCode(const Path& place) { return std::set<Path>{"shaders", "src", "tests", "tools"}.contains(*place.begin()); }

bool isAsset(const Path& place) {
  return std::set<Path>{"bench", "docs", "models", "scenes", "skybox", "textures"}.contains(*place.begin());
}

}  // namespace

std::string fingerprint(std::string_view bytes) {
  // 64-bit FNV-1a.
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) {
    if (byte != '\r') hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return fmt::format("{:016x}", hash);
}

std::string_view nameOf(Origin origin) {
  if (origin == Origin::Orrery) return "orrery";
  return origin == Origin::Changed ? "changed" : "added";
}

Origins::Origins(const Path& root) : root_(root) {
  std::istringstream lines(readText(root / kList));
  for (std::string print, place; lines >> print >> std::ws && std::getline(lines, place);) {
    fingerprints_.insert(print);
    places_.insert(pathFromText(place.substr(0, place.find('\r'))));
  }
}

Origin Origins::of(const Path& file) const {
  if (file_size(file) <= limits::kFileBytes && fingerprints_.contains(fingerprintOf(file))) return Origin::Orrery;
  const auto place = pathWithin(root_, file);
  return place && places_.contains(*place) ? Origin::Changed : Origin::Added;
}

std::map<Path, Origin> Origins::changedCode() const {
  std::map<Path, Origin> changes;
  for (const Path& place : listProject(root_).kept) {
    const Origin origin = isCode(place) ? of(root_ / place) : Origin::Orrery;
    if (origin != Origin::Orrery) changes[place] = origin;
  }
  return changes;
}

void Origins::record(const Path& root) {
  std::string text;
  for (const Path& place : listProject(root).kept) {
    if (isCode(place) || isAsset(place)) text += fingerprintOf(root / place) + ' ' + portableText(place) + '\n';
  }
  writeFile(root / kList, text);
}

}  // namespace orrery
