#include "assets/model/levels.hpp"

#include <algorithm>

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"
#include "assets/model/simplifier.hpp"

namespace orrery {
namespace {

using Indices = Simplifier::Indices;

constexpr std::size_t kCoarsestTriangles = 20;
/// Levels up to this size have their error measured, from at most so many of the full mesh's vertices.
constexpr std::size_t kMeasuredTriangles = 2000;
constexpr std::size_t kMeasuredPoints = 2000;
/// The farthest place may lie between those vertices.
constexpr float kMarginBetweenPoints = 1.1F;
/// For larger levels: the worst distance is within about this many times the mean that meshoptimizer reports.
constexpr float kWorstOverMean = 2;
/// If more than this share of a level's area is mended, that part counts as a flaw once it is so many pixels across.
constexpr double kMostMended = 0.1;
constexpr float kLargestMendedPixels = 20;

bool worthSimplifying(const Indices& indices) {
  return indices.size() / 3 > kCoarsestTriangles + kCoarsestTriangles / 5;
}

/// A third of a large mesh, to load quickly, and half of a small one, which may be drawn by the thousand.
std::size_t nextTarget(std::size_t triangles) {
  if (triangles <= 3 * kCoarsestTriangles) return kCoarsestTriangles;
  return triangles / (triangles > 2 * kMeasuredTriangles ? 3 : 2);
}

/// A unit normal for each vertex, the same on both sides of a seam. `points` are the shape's indices, welded.
std::vector<glm::vec3> outwardDirections(const Triangles& shape, Indices points) {
  std::vector<glm::dvec3> sums(compact(points).size(), glm::dvec3(0));
  for (std::size_t i = 0; i < points.size(); i += 3) {
    const glm::dvec3 area = areaVector(shape.corner(i), shape.corner(i + 1), shape.corner(i + 2));
    for (std::size_t corner = i; corner < i + 3; ++corner) sums[points[corner]] += area;
  }
  std::vector<glm::vec3> directions(shape.vertices.size());
  for (std::size_t i = 0; i < points.size(); ++i) directions[shape.indices[i]] = unitOrZero(sums[points[i]]);
  return directions;
}

/// Gives a closed level vertices of its own, moved out by no more than its error until it encloses `volume`.
void inflate(MeshLevel& level, const Indices& points, std::vector<Vertex>& vertices, double volume) {
  std::vector<Vertex> own;
  for (const std::uint32_t index : compact(level.indices)) own.push_back(vertices[index]);
  const Triangles shape{own, level.indices};
  const std::vector<glm::vec3> directions = outwardDirections(shape, points);
  // Newton's method: a shell of thickness t adds about t times the area.
  double moved = 0;
  for (int round = 0; round < 3 && areaOf(shape) > 0; ++round) {
    const double step =
        std::clamp((volume - volumeOf(shape)) / areaOf(shape), -level.error - moved, level.error - moved);
    for (std::size_t i = 0; i < own.size(); ++i) own[i].position += static_cast<float>(step) * directions[i];
    moved += step;
  }
  for (std::uint32_t& index : level.indices) index += static_cast<std::uint32_t>(vertices.size());
  vertices.insert(vertices.end(), own.begin(), own.end());
}

/// Flattening a thin shape costs next to no distance, but spreads the normals of its rim and its back over its front,
/// where they show as dark streaks. Such a corner gets a vertex of its own, which faces the triangle's way.
/// Returns the area of the triangles that were mended.
double mendNormals(MeshLevel& level, std::vector<Vertex>& vertices) {
  constexpr float kLeastAgreement = 0.5F;
  double mended = 0;
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const std::span corners = std::span(level.indices).subspan(i, 3);
    const auto at = [&](int corner) { return vertices[corners[corner]]; };
    const glm::dvec3 area = areaVector(at(0).position, at(1).position, at(2).position);
    glm::vec3 facing = unitOrZero(area);
    if (facing == glm::vec3(0)) continue;
    // Some files wind their faces against their normals.
    if (glm::dot(facing, at(0).normal + at(1).normal + at(2).normal) < 0) facing = -facing;
    const std::size_t before = vertices.size();
    for (std::uint32_t& index : corners) {
      Vertex vertex = vertices[index];
      if (glm::dot(vertex.normal, facing) >= kLeastAgreement) continue;
      vertex.normal = facing;
      vertex.tangent = {tangentNear(glm::vec3(vertex.tangent), facing), vertex.tangent.w};
      index = static_cast<std::uint32_t>(vertices.size());
      vertices.push_back(vertex);
    }
    if (vertices.size() > before) mended += glm::length(area);
  }
  return mended;
}

/// Each level is made from the one before, so their errors add.
void addPlainLevels(Mesh& mesh, const Simplifier& simplifier) {
  while (worthSimplifying(mesh.levels.back().indices)) {
    const MeshLevel& source = mesh.levels.back();
    MeshLevel level = simplifier.coarser(source.indices, nextTarget(source.indices.size() / 3));
    if (level.indices.empty() || 5 * level.indices.size() > 4 * source.indices.size()) return;
    level.error = source.error + kWorstOverMean * level.error;
    mesh.levels.push_back(std::move(level));
  }
}

std::vector<glm::dvec3> samplePositions(std::span<const Vertex> vertices) {
  std::vector<glm::dvec3> points;
  for (std::size_t i = 0; i < vertices.size(); i += 1 + vertices.size() / kMeasuredPoints)
    points.emplace_back(vertices[i].position);
  return points;
}

}  // namespace

void addLevels(Mesh& mesh) {
  if (!worthSimplifying(mesh.levels[0].indices)) return;
  const Simplifier simplifier(mesh.vertices);
  addPlainLevels(mesh, simplifier);

  const bool closed = isClosed(simplifier.welded(mesh.levels[0].indices));
  const double volume = volumeOf({mesh.vertices, mesh.levels[0].indices});
  const double area = areaOf({mesh.vertices, mesh.levels[0].indices});
  const std::vector<glm::dvec3> samples = samplePositions(mesh.vertices);
  for (std::size_t i = 1; i < mesh.levels.size(); ++i) {
    MeshLevel& level = mesh.levels[i];
    if (closed && std::abs(volumeOf({mesh.vertices, level.indices})) < 0.98 * std::abs(volume)) {
      const Indices points = simplifier.welded(level.indices);
      if (isClosed(points)) inflate(level, points, mesh.vertices, volume);
    }
    if (level.indices.size() / 3 <= kMeasuredTriangles) {
      // The measure misses a triangle that bridges a hollow, so part of the estimate stays as a floor.
      const auto measured = static_cast<float>(farthestFrom({mesh.vertices, level.indices}, samples));
      level.error = std::max(kMarginBetweenPoints * measured, level.error / (2 * kWorstOverMean));
    }
    // A level that needed much mending is still shaded unlike the full mesh, so it waits until the shape is small.
    if (const double mended = mendNormals(level, mesh.vertices); mended > kMostMended * area) {
      level.error = std::max(level.error, static_cast<float>(std::sqrt(mended)) / kLargestMendedPixels);
    }
    level.error = std::max(level.error, mesh.levels[i - 1].error);
  }
}

}  // namespace orrery
