#pragma once

#include <string>
#include <vector>

#include "assets/error.hpp"
#include "assets/model/polygons.hpp"

namespace orrery {

/// What an OBJ file says.
struct ObjFile : Polygons {
  /// A name, and the `file:line` that first gives it.
  struct Mention {
    std::string name;
    std::string place;
  };

  std::vector<Mention> libraries;
  /// The first has no name: it is for faces that come before any `usemtl`.
  std::vector<Mention> materials = {Mention()};
};

/// Throws Error.
ObjFile readObj(const Path& path, Warnings& warnings);

}  // namespace orrery
