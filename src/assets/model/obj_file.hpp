#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "assets/color.hpp"
#include "assets/error.hpp"
#include "assets/file.hpp"

namespace orrery {

/// What an OBJ file says. Every index is in range and every number finite.
struct ObjFile {
  static constexpr int kAbsent = -1;

  struct Corner {
    int position = 0;
    int uv = kAbsent;
    int normal = kAbsent;
  };

  struct Face {
    std::uint32_t firstCorner = 0;
    /// At least three.
    std::uint32_t cornerCount = 0;
    /// An index into `materials`.
    std::uint32_t material = 0;
    /// 0 is flat. Absent until the file's first `s` statement.
    std::optional<std::uint32_t> smoothingGroup;
  };

  /// A name, and the `file:line` that first gives it.
  struct Mention {
    std::string name;
    std::string place;
  };

  std::vector<glm::vec3> positions;
  /// One for each position.
  std::vector<Color> colors;
  std::vector<glm::vec2> uvs;
  /// Of unit length, or zero where the file's is useless.
  std::vector<glm::vec3> normals;
  std::vector<Corner> corners;
  /// At least one.
  std::vector<Face> faces;
  std::vector<Mention> libraries;
  /// The first has no name: it is for faces that come before any `usemtl`.
  std::vector<Mention> materials = {Mention()};

  /// Replaces `polygon` by the positions of a face's corners.
  void outline(const Face& face, std::vector<glm::vec3>& polygon) const {
    polygon.resize(face.cornerCount);
    for (std::uint32_t i = 0; i < face.cornerCount; ++i) polygon[i] = positions[corners[face.firstCorner + i].position];
  }
};

/// Throws Error.
ObjFile readObj(const Path& path, Warnings& warnings);

}  // namespace orrery
