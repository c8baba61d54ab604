#pragma once

#include "assets/model/import/import.hpp"

struct aiMaterial;
struct aiScene;

namespace orrery {

inline bool isGltf(std::string_view format) { return format == "glTF" || format == "GLB"; }

/// glTF and DAE name files by URI, in which a space is "%20".
std::string percentDecoded(std::string_view uri);

/// A mesh keeps one set of texture coordinates: that of its material's most visible map.
unsigned uvSetOf(const aiMaterial& material);

/// Fills in the materials that the imported faces use, and the images embedded for them.
void convertMaterials(const aiScene& scene, const Path& path, std::string_view format, Import& imported,
                      Warnings& warnings);

}  // namespace orrery
