#include "assets/model/map_finder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/formats.hpp"

namespace orrery {

void MapFinder::leaveOut(const Path& namedBy, std::string_view cause) {
  const std::string warning = fmt::format("{}: {}; it is left out", toText(namedBy), cause);
  if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

std::optional<Path> MapFinder::search(const Path& namedBy, const std::string& name) {
  const auto anywhere = [&](const std::string& file) {
    const std::optional<Path> path = finder_.search(namedBy.parent_path(), file);
    return path ? path : finder_.search(model_.parent_path(), file);
  };
  std::optional<Path> named = anywhere(name);
  if (named && formatOf(*named).advice.empty()) return named;
  // Download sites convert a model's maps and leave the old names in it, as does a user who converts a DDS.
  for (const char* extension : {".png", ".jpg", ".jpeg", ".tga"}) {
    if (auto converted = anywhere(name.substr(0, name.rfind('.')) + extension)) return converted;
  }
  return named;
}

Path MapFinder::find(const Path& namedBy, const std::string& name) {
  if (name.empty()) return {};
  const auto [map, isNew] = found_.try_emplace({namedBy, name});
  if (!isNew) return map->second;
  try {
    const std::optional<Path> path = search(namedBy, name);
    if (!path) throw Error(fmt::format("the map '{}' was not found", name));
    imageHeader(*path);
    map->second = *path;
  } catch (const Error& error) {
    leaveOut(namedBy, error.what());
  }
  return map->second;
}

std::optional<MapFinder::Look> MapFinder::lookInto(const Path& map) {
  const auto [look, isNew] = looks_.try_emplace(map);
  if (!isNew) return look->second;
  try {
    if (imageHeader(map).isGray) return look->second = Look{MapContent::Gray, false};
    const Image image = loadImage(map);
    look->second = Look{contentOf(image), isCutout(image)};
  } catch (const Error& error) {
    leaveOut(model_, error.what());
  }
  return look->second;
}

void MapFinder::useAsBump(const Path& map, Material& material) {
  const std::optional<Look> look = map.empty() ? std::nullopt : lookInto(map);
  if (!look) return;
  if (look->content == MapContent::Normals) {
    material.normalMap = map;
  } else if (look->content == MapContent::Gray) {
    material.bumpMap = map;
  } else if (material.texture.empty()) {
    material.texture = map;
  } else if (map != material.texture) {
    leaveOut(model_, fmt::format("the bump map '{}' is a color picture", toText(map.filename())));
  }
}

void MapFinder::useAsOpacity(const Path& map, Material& material) {
  const bool hasAlpha = !material.texture.empty() && imageHeader(material.texture).hasAlpha;
  if (!map.empty()) {
    material.textureAlpha = true;
    if (map != material.texture || !hasAlpha) material.opacityMap = map;
  } else if (hasAlpha) {
    const std::optional<Look> look = lookInto(material.texture);
    material.textureAlpha = look && look->isCutout;
    if (!look) material.texture.clear();
  }
}

}  // namespace orrery
