#pragma once

#include <cstdint>
#include <glm/mat3x2.hpp>
#include <optional>
#include <vector>

#include "assets/model/material.hpp"

namespace orrery {

/// The faces of a model, as its file has them. Every index is in range and every number finite.
struct Polygons {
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
    /// An index into the file's materials.
    std::uint32_t material = 0;
    /// 0 is flat. Absent until the file's first `s` statement.
    std::optional<std::uint32_t> smoothingGroup;
  };

  std::vector<glm::vec3> positions;
  /// One for each position.
  std::vector<Color> colors;
  /// (0, 0) is the bottom left of an image.
  std::vector<glm::vec2> uvs;
  /// Of unit length, or zero where the file's is useless.
  std::vector<glm::vec3> normals;
  std::vector<Corner> corners;
  /// At least one.
  std::vector<Face> faces;

  /// Replaces `polygon` by the positions of a face's corners.
  void outline(const Face& face, std::vector<glm::vec3>& polygon) const {
    polygon.resize(face.cornerCount);
    for (std::uint32_t i = 0; i < face.cornerCount; ++i) polygon[i] = positions[corners[face.firstCorner + i].position];
  }
};

/// A material, and how its maps are scaled, turned and shifted, which is applied to the texture coordinates.
struct PlacedMaterial {
  Material material;
  glm::mat3x2 mapFromUv{1};
  /// The file gives no material, or names one that is lost.
  bool isMissing = false;
};

}  // namespace orrery
