#pragma once

#include <vector>

#include "assets/error.hpp"
#include "assets/model/obj_file.hpp"

namespace orrery {

struct MtlFiles {
  std::vector<Path> paths;
  /// One for each of ObjFile::materials.
  std::vector<PlacedMaterial> materials;
};

/// Reads the libraries of the OBJ file at `path`. Whatever is missing or broken gives a warning and a visible default.
MtlFiles readMaterials(const Path& path, const ObjFile& obj, Warnings& warnings);

}  // namespace orrery
