#include "scene/repaint.hpp"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

template <auto... members>
void copyMembers(const Material& from, Material& to) {
  ((to.*members = from.*members), ...);
}

struct MaterialKey {
  std::string_view name;
  void (*copy)(const Material& from, Material& to);
};

// A map brings along the value that it multiplies, which could otherwise be zero and hide it.
constexpr auto kMaterialKeys = std::to_array<MaterialKey>({
    {"color", copyMembers<&Material::color>},
    {"specular", copyMembers<&Material::specular>},
    {"shininess", copyMembers<&Material::shininess, &Material::shininessGiven>},
    {"emissive", copyMembers<&Material::emissive>},
    {"opacity", copyMembers<&Material::opacity>},
    {"reflectivity", copyMembers<&Material::reflectivity>},
    {"roughness", copyMembers<&Material::roughness>},
    {"metallic", copyMembers<&Material::metallic>},
    {"texture", copyMembers<&Material::texture>},
    {"texture_alpha", copyMembers<&Material::textureAlpha>},
    {"normal_map", copyMembers<&Material::normalMap>},
    {"bump_map", copyMembers<&Material::bumpMap>},
    {"night_map", copyMembers<&Material::nightMap>},
    {"specular_map", copyMembers<&Material::specularMap, &Material::specular>},
    {"emissive_map", copyMembers<&Material::emissiveMap, &Material::emissive>},
    {"roughness_map", copyMembers<&Material::roughnessMap, &Material::roughness>},
    {"metallic_map", copyMembers<&Material::metallicMap, &Material::metallic>},
    {"shader", copyMembers<&Material::shader>},
});

}  // namespace

Repaint readRepaint(Table& table, AssetReader& assets) {
  Repaint paint{.material = assets.material(table)};
  for (const MaterialKey& key : kMaterialKeys) {
    if (table.has(key.name)) paint.keys.emplace_back(key.name);
  }
  return paint;
}

Material Repaint::over(Material own) const {
  for (const MaterialKey& key : kMaterialKeys) {
    if (std::ranges::find(keys, key.name) != keys.end()) key.copy(material, own);
  }
  return own;
}

}  // namespace orrery
