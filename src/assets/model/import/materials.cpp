#include "assets/model/import/materials.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <charconv>
#include <map>
#include <utility>

#include "assets/image/embedded.hpp"
#include "assets/model/map_finder.hpp"
#include "assets/model/material_values.hpp"

namespace orrery {
namespace {

/// Assimp's names for a property are three arguments each.
template <class Value>
Value valueOf(const aiMaterial& material, const char* key, unsigned type, unsigned index, Value fallback) {
  material.Get(key, type, index, fallback);
  return fallback;
}

Color colorOf(const aiMaterial& material, const char* key, unsigned type, unsigned index, float fallback) {
  const aiColor3D color = valueOf(material, key, type, index, aiColor3D(fallback));
  return heldColor({color.r, color.g, color.b});
}

aiTextureType leadingMapOf(const aiMaterial& material) {
  for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR, aiTextureType_EMISSIVE,
                                   aiTextureType_NORMALS, aiTextureType_HEIGHT}) {
    if (material.GetTextureCount(type) > 0) return type;
  }
  return aiTextureType_METALNESS;
}

/// The matrix of KHR_texture_transform, with v upward. Unturned, it is the scale and shift of the other formats.
glm::mat3x2 placementOf(const aiMaterial& material, bool isTurnable) {
  const aiUVTransform given = valueOf(material, AI_MATKEY_UVTRANSFORM(leadingMapOf(material), 0), aiUVTransform());
  const auto number = [](float value) { return held(value, -1e6F, 1e6F); };
  const float angle = isTurnable ? -number(given.mRotation) : 0;
  const float cosine = std::cos(angle);
  const float sine = std::sin(angle);
  const glm::vec2 scale(number(given.mScaling.x), number(given.mScaling.y));
  // Assimp adds this to the shift, for a turn about the image's middle. glTF turns about its top left.
  const glm::vec2 added = scale * glm::vec2(sine - cosine + 1, sine + cosine - 1) / 2.0F;
  const glm::vec2 shift = glm::vec2(number(given.mTranslation.x), number(given.mTranslation.y)) - added;
  return {scale.x * glm::vec2(cosine, sine), scale.y * glm::vec2(-sine, cosine),
          shift + scale.y * glm::vec2(sine, 1 - cosine)};
}

/// The bytes of an image file.
std::string fileOf(const aiTexture& texture) {
  // A height of 0 marks a texture that is such a file already.
  if (texture.mHeight == 0) return {reinterpret_cast<const char*>(texture.pcData), texture.mWidth};
  Image image(Size(texture.mWidth, texture.mHeight));
  std::transform(texture.pcData, texture.pcData + image.pixels.size(), image.pixels.begin(),
                 [](const aiTexel& texel) { return Pixel(texel.r, texel.g, texel.b, texel.a); });
  return encodeImage("texture.png", image);
}

class Converter {
 public:
  Converter(const aiScene& scene, const Path& path, std::string_view format, Import& imported, Warnings& warnings)
      : scene_(scene), path_(path), format_(format), imported_(imported), warnings_(warnings), maps_(path, warnings) {}

  PlacedMaterial convert(unsigned index) {
    const aiMaterial& given = *scene_.mMaterials[index];
    if (isMadeUp(index)) return {.material = {.name = "default"}, .isMissing = true};
    Material material{.name = valueOf(given, AI_MATKEY_NAME, aiString()).C_Str()};
    material.texture = mapOf(given, aiTextureType_DIFFUSE);
    if (material.texture.empty()) material.texture = mapOf(given, aiTextureType_BASE_COLOR);
    material.normalMap = mapOf(given, aiTextureType_NORMALS);
    material.emissiveMap = mapOf(given, aiTextureType_EMISSIVE);
    material.emissive = colorOf(given, AI_MATKEY_COLOR_EMISSIVE, 0);
    material.opacity = held(valueOf(given, AI_MATKEY_OPACITY, 1.0F), 0, 1);
    const auto clamps = [&](const char* key, unsigned type, unsigned slot) {
      return valueOf(given, key, type, slot, 0) == aiTextureMapMode_Clamp;
    };
    material.clampMaps = clamps(AI_MATKEY_MAPPINGMODE_U(leadingMapOf(given), 0)) &&
                         clamps(AI_MATKEY_MAPPINGMODE_V(leadingMapOf(given), 0));
    if (isGltf(format_)) {
      readMetallicRoughness(given, material);
      readAlphaMode(given, material);
    } else {
      readPhong(given, material);
    }
    // Without the map that confines it, the glow would cover the whole surface.
    if (material.emissiveMap.empty() && given.GetTextureCount(aiTextureType_EMISSIVE) > 0) material.emissive = Color(0);
    return {.material = material, .mapFromUv = placementOf(given, isGltf(format_))};
  }

 private:
  /// Assimp gives a material to every mesh that has none.
  bool isMadeUp(unsigned index) const {
    const aiMaterial& given = *scene_.mMaterials[index];
    if (isGltf(format_)) return index + 1 == scene_.mNumMaterials;
    if (given.GetTextureCount(leadingMapOf(given)) > 0) return false;
    const std::string name = valueOf(given, AI_MATKEY_NAME, aiString()).C_Str();
    return format_ == "STL" || format_ == "PLY" || name == AI_DEFAULT_MATERIAL_NAME || name == "%%%DEFAULT";
  }

  Path mapOf(const aiMaterial& material, aiTextureType type) {
    aiString given;
    if (material.GetTexture(type, 0, &given) != aiReturn_SUCCESS) return {};
    const std::string name = given.C_Str();
    const aiTexture* texture = scene_.GetEmbeddedTexture(name.c_str());
    if (!texture || !texture->pcData) return maps_.find(path_, isGltf(format_) ? percentDecoded(name) : name);
    const auto [entry, isNew] = embedded_.try_emplace(texture);
    if (!isNew) return entry->second;
    try {
      const EmbeddedImage image = embedImage(path_, fileOf(*texture));
      imageHeader(image.path);
      imported_.embeddedImages.push_back(image.bytes);
      entry->second = image.path;
    } catch (const Error& error) {
      warnings_.push_back(fmt::format("{}; it is left out", error.what()));
    }
    return entry->second;
  }

  void readMetallicRoughness(const aiMaterial& given, Material& material) {
    material.color = colorOf(given, AI_MATKEY_COLOR_DIFFUSE, 1);
    material.emissive = heldColor(material.emissive * valueOf(given, AI_MATKEY_EMISSIVE_INTENSITY, 1.0F));
    material.normalStrength =
        held(valueOf(given, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1.0F), -100, 100);
    material.twoSided = valueOf(given, AI_MATKEY_TWOSIDED, 0) != 0;
    material.roughness = held(valueOf(given, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F), 0, 1);
    material.metallic = held(valueOf(given, AI_MATKEY_METALLIC_FACTOR, 1.0F), 0, 1);
    material.roughnessMap = material.metallicMap = mapOf(given, aiTextureType_METALNESS);
    // The factor is 1 under a map that says "not metal" nearly everywhere.
    if (material.metallicMap.empty() && given.GetTextureCount(aiTextureType_METALNESS) > 0) material.metallic = 0;
    // The older specular-glossiness kind of material is drawn as a dielectric.
    if (float glossiness = 0; given.Get(AI_MATKEY_GLOSSINESS_FACTOR, glossiness) == aiReturn_SUCCESS) {
      material.metallic = 0;
      material.roughness = given.GetTextureCount(aiTextureType_SPECULAR) > 0 ? 0.5F : 1 - held(glossiness, 0, 1);
    }
    if (valueOf(given, AI_MATKEY_SHADING_MODEL, 0) == aiShadingMode_Unlit) {
      material.emissive = std::exchange(material.color, Color(0));
      material.emissiveMap = material.texture;
      material.roughness = material.metallic = std::nullopt;
    }
  }

  static void readAlphaMode(const aiMaterial& given, Material& material) {
    const std::string mode = valueOf(given, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
    const bool hasAlpha = !material.texture.empty() && imageHeader(material.texture).hasAlpha;
    material.textureAlpha = hasAlpha && (mode == "BLEND" || mode == "MASK");
    if (mode == "MASK") {
      const float cutoff = held(valueOf(given, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F), 0, 2);
      material.textureAlpha = hasAlpha && cutoff > 0;
      if (material.textureAlpha) material.alphaCutoff = cutoff / std::max(material.opacity, 1e-3F);
      material.opacity = material.opacity < cutoff ? 0 : 1;
    } else if (mode != "BLEND") {
      material.opacity = 1;
    }
    // Glass that refracts is drawn as glass that blends.
    const float transmission = held(valueOf(given, AI_MATKEY_TRANSMISSION_FACTOR, 0.0F), 0, 1);
    material.opacity = std::min(material.opacity, 1 - 0.7F * transmission);
  }

  void readPhong(const aiMaterial& given, Material& material) {
    if (material.normalMap.empty()) maps_.useAsBump(mapOf(given, aiTextureType_HEIGHT), material);
    maps_.useAsOpacity(mapOf(given, aiTextureType_OPACITY), material);
    // In these formats a map takes the place of its color.
    material.color = material.texture.empty() ? colorOf(given, AI_MATKEY_COLOR_DIFFUSE, kVisibleGray.r) : Color(1);
    if (material.color == Color(0) && given.GetTextureCount(aiTextureType_DIFFUSE) > 0) material.color = kVisibleGray;
    material.emissive = colorUnder(material.emissiveMap, material.emissive);
    const float shininess = valueOf(given, AI_MATKEY_SHININESS, 0.0F);
    if (shininess > 0) {
      material.shininess = held(shininess, 1, 1e4F);
      material.specularMap = mapOf(given, aiTextureType_SPECULAR);
      material.specular = colorUnder(material.specularMap, colorOf(given, AI_MATKEY_COLOR_SPECULAR, 0)) *
                          held(valueOf(given, AI_MATKEY_SHININESS_STRENGTH, 1.0F), 0, 1);
    }
    keepVisible(material, path_, warnings_);
  }

  const aiScene& scene_;
  const Path& path_;
  std::string_view format_;
  Import& imported_;
  Warnings& warnings_;
  MapFinder maps_;
  std::map<const aiTexture*, Path> embedded_;
};

}  // namespace

std::string percentDecoded(std::string_view uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    const char* digits = &uri[i] + 1;
    unsigned char byte = 0;
    const bool isEscape =
        uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += isEscape ? static_cast<char>(byte) : uri[i];
    if (isEscape) i += 2;
  }
  return text;
}

unsigned uvSetOf(const aiMaterial& material) {
  return static_cast<unsigned>(valueOf(material, AI_MATKEY_UVWSRC(leadingMapOf(material), 0), 0));
}

void convertMaterials(const aiScene& scene, const Path& path, std::string_view format, Import& imported,
                      Warnings& warnings) {
  std::vector<bool> used(scene.mNumMaterials);
  for (const Polygons::Face& face : imported.polygons.faces) used[face.material] = true;
  Converter converter(scene, path, format, imported, warnings);
  for (unsigned i = 0; i < scene.mNumMaterials; ++i) {
    imported.materials.push_back(used[i] ? converter.convert(i) : PlacedMaterial());
  }
}

}  // namespace orrery
