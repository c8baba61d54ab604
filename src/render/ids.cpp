#include "render/ids.hpp"

namespace orrery {

int idOf(const Scene& scene, const Selection& selection) {
  if (const auto* object = std::get_if<ObjectIndex>(&selection)) return static_cast<int>(1 + scene.owner(*object));
  const auto* rock = std::get_if<AsteroidId>(&selection);
  if (!rock) return 0;
  std::size_t id = 1 + scene.objects.size() + rock->index;
  for (std::size_t belt = 0; belt < rock->belt; ++belt) id += scene.belts[belt].count;
  return static_cast<int>(id);
}

Selection selectionOf(const Scene& scene, int id) {
  if (id <= 0) return {};
  auto index = static_cast<std::size_t>(id - 1);
  if (index < scene.objects.size()) return index;
  index -= scene.objects.size();
  for (std::size_t belt = 0; belt < scene.belts.size(); ++belt) {
    if (index < scene.belts[belt].count) return AsteroidId{.belt = belt, .index = static_cast<std::uint32_t>(index)};
    index -= scene.belts[belt].count;
  }
  return {};
}

}  // namespace orrery
