#include "assets/model/mtl_file.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <map>
#include <sstream>
#include <utility>

#include "assets/file_finder.hpp"
#include "assets/model/map_finder.hpp"
#include "assets/model/material_values.hpp"
#include "assets/model/mtl_text.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

Color toColor(const float (&rgb)[3]) { return heldColor({rgb[0], rgb[1], rgb[2]}); }

glm::vec2 toUv(const float (&uvw)[3]) {
  constexpr float kFarthest = 1e6F;
  return {held(uvw[0], -kFarthest, kFarthest), held(uvw[1], -kFarthest, kFarthest)};
}

/// The materials of one model's libraries, converted as they are asked for, so that unused ones raise no warnings.
class Catalog {
 public:
  Catalog(const Path& model, Warnings& warnings) : model_(model), warnings_(warnings), maps_(model, warnings) {}

  const std::vector<Path>& paths() const { return paths_; }

  /// A statement holds one name with spaces in it, or several names.
  void addLibraries(const ObjFile::Mention& statement) {
    if (add(statement.name)) return;
    const bool several = lowercase(statement.name).find(".mtl ") != std::string::npos;
    std::string_view names = statement.name;
    while (!names.empty()) {
      const std::string_view name = several ? takeWord(names) : std::exchange(names, {});
      if (several && add(name)) continue;
      lostLibrary_ = true;
      warnings_.push_back(fmt::format("{}: the material library '{}' was not found", statement.place, name));
    }
  }

  /// A model that was renamed along with its library still names the old one.
  void addNamesake() {
    if (paths_.empty()) add(toText(model_.stem()) + ".mtl");
  }

  PlacedMaterial material(const ObjFile::Mention& use) {
    if (use.name.empty()) return {.material = {.name = "default"}, .isMissing = true};
    if (const auto exact = definitions_.find(use.name); exact != definitions_.end()) return convert(exact->second);
    if (const auto loose = spellings_.find(lowercase(use.name)); loose != spellings_.end()) {
      return convert(definitions_.at(loose->second));
    }
    if (!lostLibrary_)
      warnings_.push_back(fmt::format("{}: the material '{}' is not defined; gray is used", use.place, use.name));
    return {.material = {.name = use.name, .color = kVisibleGray}, .isMissing = true};
  }

 private:
  struct Definition {
    tinyobj::material_t values;
    Path library;
  };

  bool add(std::string_view name) {
    const std::optional<Path> path = finder_.search(model_.parent_path(), name);
    if (!path || std::ranges::count(paths_, *path) > 0) return path.has_value();
    paths_.push_back(*path);
    try {
      read(*path);
    } catch (const Error& error) {
      lostLibrary_ = true;
      warnings_.emplace_back(error.what());
    }
    return true;
  }

  void read(const Path& library) {
    const MtlText mended = mendMtl(library, warnings_);
    std::istringstream text(mended.text);
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    std::string ignored;
    tinyobj::LoadMtl(&indices, &materials, &text, &ignored, &ignored);
    for (std::size_t i = 0; i < mended.names.size(); ++i) {
      const std::string& name = materials.at(i).name = mended.names[i];
      definitions_.try_emplace(name, Definition{materials[i], library});
      spellings_.try_emplace(lowercase(name), name);
    }
  }

  void findMaps(const Definition& definition, Material& material) {
    const tinyobj::material_t& values = definition.values;
    const auto find = [&](const std::string& name) { return maps_.find(definition.library, name); };
    material.texture = find(values.diffuse_texname);
    material.specularMap = find(values.specular_texname);
    material.emissiveMap = find(values.emissive_texname);
    material.roughnessMap = find(values.roughness_texname);
    material.metallicMap = find(values.metallic_texname);
    material.normalMap = find(values.normal_texname);
    const bool fromBump = material.normalMap.empty();
    if (fromBump) maps_.useAsBump(find(values.bump_texname), material);
    material.normalStrength = held((fromBump ? values.bump_texopt : values.normal_texopt).bump_multiplier, -100, 100);
    maps_.useAsOpacity(find(values.alpha_texname), material);
  }

  PlacedMaterial convert(const Definition& definition) {
    const tinyobj::material_t& values = definition.values;
    Material material{.name = values.name,
                      .shininess = held(values.shininess, 1, 1e4F),
                      .opacity = held(values.dissolve, 0, 1),
                      .reflectivity = held(values.metallic, 0, 1)};
    const auto sides = values.unknown_parameter.find("two_sided");
    material.twoSided = sides == values.unknown_parameter.end() || !sides->second.starts_with('0');
    findMaps(definition, material);
    if (material.reflectivity > 0) material.metallic = material.reflectivity;
    material.color = colorUnder(material.texture, toColor(values.diffuse));
    const bool wantsColor = values.diffuse[0] == kNoDiffuse || !values.diffuse_texname.empty();
    if (wantsColor && material.color == Color(0)) material.color = kVisibleGray;
    // Illumination models 0 and 1 have no highlight, and an exponent of 0 would spread one over everything.
    if (values.illum > 1 && values.shininess > 0) {
      material.specular = colorUnder(material.specularMap, toColor(values.specular));
    } else {
      material.specularMap.clear();
      if (values.shininess <= 0) material.shininess = Material().shininess;
    }
    // Without the map that confines it, the glow would cover the whole surface.
    const bool lostGlowMap = material.emissiveMap.empty() && !values.emissive_texname.empty();
    material.emissive = lostGlowMap ? Color(0) : colorUnder(material.emissiveMap, toColor(values.emission));
    keepVisible(material, definition.library, warnings_);
    const tinyobj::texture_option_t& options = leadingOptions(values);
    material.clampMaps = options.clamp;
    const glm::vec2 scale = toUv(options.scale);
    return {.material = material, .mapFromUv = {{scale.x, 0}, {0, scale.y}, toUv(options.origin_offset)}};
  }

  /// A mesh has one set of texture coordinates, so its most visible map places them all.
  static const tinyobj::texture_option_t& leadingOptions(const tinyobj::material_t& values) {
    if (!values.diffuse_texname.empty()) return values.diffuse_texopt;
    if (!values.emissive_texname.empty()) return values.emissive_texopt;
    if (!values.alpha_texname.empty()) return values.alpha_texopt;
    if (!values.normal_texname.empty()) return values.normal_texopt;
    return values.bump_texname.empty() ? values.specular_texopt : values.bump_texopt;
  }

  const Path& model_;
  Warnings& warnings_;
  FileFinder finder_;
  MapFinder maps_;
  std::vector<Path> paths_;
  /// One warning then stands for all the materials that it would have held.
  bool lostLibrary_ = false;
  std::map<std::string, Definition> definitions_;
  /// Each name as it is defined, by its lower case.
  std::map<std::string, std::string> spellings_;
};

}  // namespace

MtlFiles readMaterials(const Path& path, const ObjFile& obj, Warnings& warnings) {
  Catalog catalog(path, warnings);
  for (const ObjFile::Mention& statement : obj.libraries) catalog.addLibraries(statement);
  if (obj.materials.size() > 1) catalog.addNamesake();

  std::vector<bool> used(obj.materials.size());
  for (const ObjFile::Face& face : obj.faces) used[face.material] = true;
  MtlFiles files{.paths = catalog.paths()};
  for (std::size_t i = 0; i < used.size(); ++i) {
    files.materials.push_back(used[i] ? catalog.material(obj.materials[i]) : PlacedMaterial());
  }
  return files;
}

}  // namespace orrery
