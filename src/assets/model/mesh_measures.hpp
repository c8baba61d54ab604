#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "assets/model/mesh.hpp"

namespace orrery {

/// Triangles over some of a mesh's vertices.
struct Triangles {
  std::span<const Vertex> vertices;
  std::span<const std::uint32_t> indices;

  glm::dvec3 corner(std::size_t i) const { return vertices[indices[i]].position; }
};

/// For each position, the index of the first one equal to it. Meshes repeat positions along seams.
std::vector<std::uint32_t> firstAtSamePoint(std::span<const glm::vec3> positions);

/// Renumbers `indices` from 0 with no gaps, and returns the number that each one had.
std::vector<std::uint32_t> compact(std::span<std::uint32_t> indices);

/// Whether every edge is also crossed in the other direction. Corners at one point must share an index.
bool isClosed(std::span<const std::uint32_t> indices);

/// Of a closed shape; negative if its faces point inward.
double volumeOf(const Triangles& shape);
double areaOf(const Triangles& shape);

/// The point of a triangle that is nearest to the origin.
glm::dvec3 nearestToOrigin(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c);

/// The farthest that any of `points` lies from the shape. Compares every point with every triangle at worst.
double farthestFrom(const Triangles& shape, std::span<const glm::dvec3> points);

}  // namespace orrery
