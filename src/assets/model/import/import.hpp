#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/error.hpp"
#include "assets/model/polygons.hpp"

namespace orrery {

/// A model that Assimp has read, with its nodes flattened into one set of coordinates.
struct Import {
  Polygons polygons;
  std::vector<PlacedMaterial> materials;
  std::vector<Path> otherFiles;
  std::vector<std::shared_ptr<const std::string>> embeddedImages;
};

/// `format` is a FileFormat's name. Throws Error.
Import importModel(const Path& path, std::string_view format, Warnings& warnings);

}  // namespace orrery
