#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "assets/error.hpp"
#include "assets/model/material.hpp"
#include "assets/model/obj_file.hpp"

namespace orrery {

/// A material, and the `-s` and `-o` options of its maps, which are applied to the mesh's texture coordinates.
struct MtlMaterial {
  Material material;
  glm::vec2 uvScale{1};
  glm::vec2 uvOffset{0};
};

struct MtlFiles {
  std::vector<Path> paths;
  /// One for each of ObjFile::materials.
  std::vector<MtlMaterial> materials;
};

/// Reads the libraries of the OBJ file at `path`. Whatever is missing or broken gives a warning and a visible default.
MtlFiles readMaterials(const Path& path, const ObjFile& obj, Warnings& warnings);

}  // namespace orrery
