#include "assets/model/mtl_file.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <map>
#include <sstream>
#include <utility>

#include "assets/file_finder.hpp"
#include "assets/model/mtl_text.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// For a material that is missing, or has lost the map that was its only color.
const Color kVisibleGray(0.8F);

/// Clamps, and turns a number that is not one into `least`.
float held(float value, float least, float most) { return value >= least ? std::min(value, most) : least; }

Color toColor(const float (&rgb)[3]) {
  constexpr float kBrightest = 1e4F;
  return {held(rgb[0], 0, kBrightest), held(rgb[1], 0, kBrightest), held(rgb[2], 0, kBrightest)};
}

glm::vec2 toUv(const float (&uvw)[3]) {
  constexpr float kFarthest = 1e6F;
  return {held(uvw[0], -kFarthest, kFarthest), held(uvw[1], -kFarthest, kFarthest)};
}

/// A normal map points mostly out of the surface, which is blue. A height map is gray.
bool looksLikeNormals(const Image& image) {
  std::int64_t excessOfBlue = 0;
  for (const Pixel& pixel : image.pixels) excessOfBlue += pixel.b - std::max(pixel.r, pixel.g);
  return excessOfBlue > 32 * static_cast<std::int64_t>(image.pixels.size());
}

/// The materials of one model's libraries, converted as they are asked for, so that unused ones raise no warnings.
class Catalog {
 public:
  Catalog(const Path& model, Warnings& warnings) : model_(model), warnings_(warnings) {}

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

  MtlMaterial material(const ObjFile::Mention& use) {
    if (use.name.empty()) return {.material = {.name = "default"}};
    if (const auto exact = definitions_.find(use.name); exact != definitions_.end()) return convert(exact->second);
    if (const auto loose = spellings_.find(lowercase(use.name)); loose != spellings_.end()) {
      return convert(definitions_.at(loose->second));
    }
    if (!lostLibrary_)
      warnings_.push_back(fmt::format("{}: the material '{}' is not defined; gray is used", use.place, use.name));
    return {.material = {.name = use.name, .color = kVisibleGray}};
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

  /// Empty, after a warning, if the map cannot be used.
  Path findMap(const Path& library, const std::string& name) {
    if (name.empty()) return {};
    const auto [map, isNew] = maps_.try_emplace({library, name});
    if (!isNew) return map->second;
    std::optional<Path> path = finder_.search(library.parent_path(), name);
    if (!path) path = finder_.search(model_.parent_path(), name);
    try {
      if (!path) throw Error(fmt::format("the map '{}' was not found", name));
      imageHeader(*path);
      map->second = *path;
    } catch (const Error& error) {
      warnings_.push_back(fmt::format("{}: {}; it is left out", toText(library), error.what()));
    }
    return map->second;
  }

  /// Exporters write `bump` for normal maps and for height maps alike.
  Path findBumpMap(const Path& library, const std::string& name) {
    const Path path = findMap(library, name);
    if (path.empty()) return {};
    const auto [verdict, isNew] = holdsNormals_.try_emplace(path, false);
    try {
      if (isNew) verdict->second = looksLikeNormals(loadImage(path));
      if (isNew && !verdict->second) throw Error(fmt::format("'{}' is a height map, not a normal map", name));
    } catch (const Error& error) {
      warnings_.push_back(fmt::format("{}: {}; it is left out", toText(library), error.what()));
    }
    return verdict->second ? path : Path();
  }

  void findMaps(const Definition& definition, Material& material) {
    const auto& [values, library] = definition;
    material.texture = findMap(library, values.diffuse_texname);
    material.specularMap = findMap(library, values.specular_texname);
    material.emissiveMap = findMap(library, values.emissive_texname);
    material.normalMap = findMap(library, values.normal_texname);
    const bool fromBump = material.normalMap.empty();
    if (fromBump) material.normalMap = findBumpMap(library, values.bump_texname);
    material.normalStrength = held((fromBump ? values.bump_texopt : values.normal_texopt).bump_multiplier, -100, 100);
    const Path mask = findMap(library, values.alpha_texname);
    material.textureAlpha = !mask.empty();
    if (mask != material.texture || (!mask.empty() && !imageHeader(mask).hasAlpha)) material.opacityMap = mask;
  }

  MtlMaterial convert(const Definition& definition) {
    const tinyobj::material_t& values = definition.values;
    Material material{.name = values.name,
                      .shininess = held(values.shininess, 1, 1e4F),
                      .opacity = held(values.dissolve, 0, 1),
                      .reflectivity = held(values.metallic, 0, 1)};
    const auto sides = values.unknown_parameter.find("two_sided");
    material.twoSided = sides == values.unknown_parameter.end() || !sides->second.starts_with('0');
    findMaps(definition, material);
    material.color = colorUnder(material.texture, toColor(values.diffuse));
    const bool wantsColor = values.diffuse[0] == kNoDiffuse || !values.diffuse_texname.empty();
    if (wantsColor && material.color == Color(0)) material.color = kVisibleGray;
    material.specular = colorUnder(material.specularMap, toColor(values.specular));
    // Without the map that confines it, the glow would cover the whole surface.
    const bool lostGlowMap = material.emissiveMap.empty() && !values.emissive_texname.empty();
    material.emissive = lostGlowMap ? Color(0) : colorUnder(material.emissiveMap, toColor(values.emission));
    // Exporters disagree on which way `d` and `Tr` run, and nobody models what cannot be seen.
    if (material.opacity == 0) {
      material.opacity = 1;
      warnings_.push_back(fmt::format("{}: the material '{}' would be invisible, so it is drawn opaque",
                                      toText(definition.library), values.name));
    }
    const tinyobj::texture_option_t& options = leadingOptions(values);
    material.clampMaps = options.clamp;
    return {.material = material, .uvScale = toUv(options.scale), .uvOffset = toUv(options.origin_offset)};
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
  std::vector<Path> paths_;
  /// One warning then stands for all the materials that it would have held.
  bool lostLibrary_ = false;
  std::map<std::string, Definition> definitions_;
  /// Each name as it is defined, by its lower case.
  std::map<std::string, std::string> spellings_;
  std::map<std::pair<Path, std::string>, Path> maps_;
  std::map<Path, bool> holdsNormals_;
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
    files.materials.push_back(used[i] ? catalog.material(obj.materials[i]) : MtlMaterial());
  }
  return files;
}

}  // namespace orrery
