#include "assets/model/simplifier.hpp"

#include <meshoptimizer.h>

#include <algorithm>

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"

namespace orrery {
namespace {

/// How many of the vertices at one point are tried for a corner.
constexpr int kMostTwins = 16;
/// As a share of the mesh's extent: about a pixel when it fills the screen.
constexpr float kNegligibleError = 1e-3F;

enum class Method {
  /// Garland and Heckbert's edge collapses, which keep each piece of the mesh whole.
  Collapse,
  /// Merges all that falls in one cell of a grid.
  Cluster,
};

/// What meshoptimizer's errors are a share of.
float extentOf(const std::vector<glm::vec3>& positions) {
  return meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(glm::vec3));
}

MeshLevel simplify(Method method, Simplifier::Indices indices, const std::vector<Vertex>& vertices,
                   std::size_t triangles) {
  // meshoptimizer would spend time on unused vertices, and take them for seams.
  const Simplifier::Indices used = compact(indices);
  std::vector<glm::vec3> positions(used.size());
  std::ranges::transform(used, positions.begin(), [&](std::uint32_t index) { return vertices[index].position; });

  constexpr float kAnyError = 1;
  const float* xyz = &positions[0].x;
  MeshLevel level{.indices = Simplifier::Indices(indices.size())};
  level.indices.resize(method == Method::Collapse
                           ? meshopt_simplify(level.indices.data(), indices.data(), indices.size(), xyz, used.size(),
                                              sizeof(glm::vec3), 3 * triangles, kAnyError, 0, &level.error)
                           : meshopt_simplifySloppy(level.indices.data(), indices.data(), indices.size(), xyz,
                                                    used.size(), sizeof(glm::vec3), 3 * triangles, kAnyError,
                                                    &level.error));
  level.indices.shrink_to_fit();
  for (std::uint32_t& index : level.indices) index = used[index];
  level.error *= extentOf(positions);
  return level;
}

/// Collapsing takes time that grows as the square of the number of triangles at a point, such as a fine cone's tip.
bool tooCrowdedToCollapse(const Simplifier::Indices& indices, std::size_t points) {
  constexpr std::uint64_t kAlwaysAffordable = 1'000'000;
  constexpr std::uint64_t kPairsPerCorner = 200;
  std::vector<std::uint32_t> trianglesAt(points);
  std::uint64_t pairs = 0;
  for (const std::uint32_t point : indices) pairs += trianglesAt[point]++;
  return pairs > kAlwaysAffordable + kPairsPerCorner * indices.size();
}

}  // namespace

Simplifier::Simplifier(const std::vector<Vertex>& vertices) : vertices_(vertices), nextTwin_(vertices.size()) {
  std::vector<glm::vec3> positions(vertices.size());
  std::ranges::transform(vertices, positions.begin(), &Vertex::position);
  negligibleError_ = kNegligibleError * extentOf(positions);
  firstTwin_ = firstAtSamePoint(positions);
  for (std::uint32_t i = 0; i < firstTwin_.size(); ++i) {
    nextTwin_[i] = i;
    std::swap(nextTwin_[i], nextTwin_[firstTwin_[i]]);
  }
}

MeshLevel Simplifier::coarser(const Indices& indices, std::size_t triangles) const {
  const auto reached = [&](const MeshLevel& level) { return level.indices.size() / 3 <= triangles + triangles / 5; };
  const Indices whole = welded(indices);
  const auto clustered = [&] { return unwelded(simplify(Method::Cluster, whole, vertices_, triangles)); };
  if (tooCrowdedToCollapse(whole, vertices_.size())) return clustered();

  // Seams pin their vertices. They are given up when they are in the way, or when that halves an error worth seeing.
  MeshLevel seamed = simplify(Method::Collapse, indices, vertices_, triangles);
  if (reached(seamed) && (whole == indices || seamed.error < negligibleError_)) return seamed;
  MeshLevel seamless = simplify(Method::Collapse, whole, vertices_, triangles);
  if (reached(seamed) && (!reached(seamless) || seamed.error <= 2 * seamless.error)) return seamed;
  return seamless.indices.size() / 3 > 2 * triangles ? clustered() : unwelded(std::move(seamless));
}

Simplifier::Indices Simplifier::welded(Indices indices) const {
  for (std::uint32_t& index : indices) index = firstTwin_[index];
  return indices;
}

/// Gives each corner the vertex at its point that faces the triangle's way and is nearest the others in the texture.
MeshLevel Simplifier::unwelded(MeshLevel level) const {
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const auto at = [&](int corner) -> const Vertex& { return vertices_[level.indices[i + corner % 3]]; };
    const glm::vec3 facing = unitOrZero(areaVector(at(0).position, at(1).position, at(2).position));
    // Twice round, since each choice depends on the other two.
    for (int corner = 0; corner < 6; ++corner) {
      const auto cost = [&](std::uint32_t twin) {
        const Vertex& v = vertices_[twin];
        // Along the fold of a mirrored map, twins differ in their tangents alone.
        const float twist = -0.01F * v.tangent.w * (at(corner + 1).tangent.w + at(corner + 2).tangent.w);
        return twist + glm::distance(v.uv, at(corner + 1).uv) + glm::distance(v.uv, at(corner + 2).uv) -
               glm::dot(v.normal, facing);
      };
      std::uint32_t& best = level.indices[i + corner % 3];
      const std::uint32_t first = best;
      int tried = 0;
      for (std::uint32_t twin = nextTwin_[first]; twin != first && ++tried < kMostTwins; twin = nextTwin_[twin]) {
        if (cost(twin) < cost(best)) best = twin;
      }
    }
  }
  return level;
}

}  // namespace orrery
