#include "world/selection.hpp"

#include <charconv>

namespace orrery {
namespace {

std::optional<AsteroidId> findAsteroid(const Scene& scene, std::string_view name) {
  const std::size_t mark = name.rfind('#');
  if (mark == std::string_view::npos) return std::nullopt;
  AsteroidId asteroid;
  const char* end = name.data() + name.size();
  const auto parsed = std::from_chars(name.data() + mark + 1, end, asteroid.index);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  for (; asteroid.belt < scene.belts.size(); ++asteroid.belt) {
    const Belt& belt = scene.belts[asteroid.belt];
    if (belt.name == name.substr(0, mark) && asteroid.index < belt.count) return asteroid;
  }
  return std::nullopt;
}

}  // namespace

const Object* selectedObject(const Scene& scene, const Selection& selection) {
  const auto* object = std::get_if<ObjectIndex>(&selection);
  return object ? &scene.objects[*object] : nullptr;
}

std::string selectionName(const Scene& scene, const Selection& selection) {
  if (const Object* object = selectedObject(scene, selection)) return object->name;
  const auto* asteroid = std::get_if<AsteroidId>(&selection);
  return asteroid ? scene.belts[asteroid->belt].name + '#' + std::to_string(asteroid->index) : "";
}

std::optional<Selection> findSelection(const Scene& scene, std::string_view name) {
  if (name.empty()) return Selection{};
  if (const auto object = scene.find(name)) return *object;
  return findAsteroid(scene, name);
}

}  // namespace orrery
