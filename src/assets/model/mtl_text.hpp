#pragma once

#include <string>
#include <vector>

#include "assets/error.hpp"
#include "assets/file.hpp"

namespace orrery {

/// What `Kd` reads as in a material that has none.
constexpr float kNoDiffuse = -1;

/// The statements of an MTL file that Orrery uses, rewritten so that tinyobjloader reads them as they were meant.
struct MtlText {
  std::string text;
  /// In `text` a material is named by its index here, since versions of tinyobjloader differ on names with spaces.
  std::vector<std::string> names;
};

/// Throws Error.
MtlText mendMtl(const Path& path, Warnings& warnings);

}  // namespace orrery
