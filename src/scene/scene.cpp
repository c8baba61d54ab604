#include "scene/scene.hpp"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

constexpr auto kAxisNames = std::to_array<Named<Axis>>({{Axis::PlusX, "+x"},
                                                        {Axis::MinusX, "-x"},
                                                        {Axis::PlusY, "+y"},
                                                        {Axis::MinusY, "-y"},
                                                        {Axis::PlusZ, "+z"},
                                                        {Axis::MinusZ, "-z"}});

constexpr auto kCameraModeNames = std::to_array<Named<CameraMode>>({{CameraMode::Chase, "chase"},
                                                                    {CameraMode::Free, "free"},
                                                                    {CameraMode::Target, "target"},
                                                                    {CameraMode::Cockpit, "cockpit"}});

}  // namespace

std::span<const Named<Axis>> axisNames() { return kAxisNames; }
std::span<const Named<CameraMode>> cameraModeNames() { return kCameraModeNames; }

std::optional<ObjectIndex> Scene::find(std::string_view name) const {
  const auto match = std::ranges::find_if(objects, [&](const Object& object) { return object.name == name; });
  if (name.empty() || match == objects.end()) return std::nullopt;
  return match - objects.begin();
}

ObjectIndex Scene::owner(ObjectIndex object) const {
  while (objects[object].kind == ObjectKind::Part && objects[object].parent) object = *objects[object].parent;
  return object;
}

Material surfaceMaterial(const Material& own, const Material& adjustment) {
  Material result = own;
  result.color *= adjustment.color;
  result.opacity *= adjustment.opacity;
  result.specular = own.specular + adjustment.specular;
  result.emissive = own.emissive + adjustment.emissive;
  result.reflectivity = std::min(own.reflectivity + adjustment.reflectivity, 1.0F);
  if (adjustment.shininessGiven) result.shininess = adjustment.shininess;
  for (const auto map : {&Material::texture, &Material::normalMap, &Material::specularMap, &Material::emissiveMap,
                         &Material::bumpMap, &Material::nightMap, &Material::roughnessMap, &Material::metallicMap}) {
    if (!(adjustment.*map).empty()) result.*map = adjustment.*map;
  }
  if (adjustment.roughness) result.roughness = adjustment.roughness;
  if (adjustment.metallic) result.metallic = adjustment.metallic;
  if (!adjustment.shader.file.empty()) result.shader = adjustment.shader;
  result.textureAlpha = own.textureAlpha || adjustment.textureAlpha;
  return result;
}

}  // namespace orrery
