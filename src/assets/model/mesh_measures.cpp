#include "assets/model/mesh_measures.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "assets/hash.hpp"
#include "assets/model/geometry.hpp"

namespace orrery {
namespace {

std::uint64_t hashEdge(std::uint64_t from, std::uint64_t to) { return scrambled(from << 32 | to); }

double squared(const glm::dvec3& v) { return glm::dot(v, v); }

/// To the origin.
glm::dvec3 nearestOnEdge(const glm::dvec3& a, const glm::dvec3& b) {
  const glm::dvec3 edge = b - a;
  return squared(edge) > 0 ? a + edge * std::clamp(-glm::dot(a, edge) / squared(edge), 0.0, 1.0) : a;
}

}  // namespace

glm::dvec3 nearestToOrigin(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  const glm::dvec3 normal = glm::cross(b - a, c - a);
  const auto inside = [&](const glm::dvec3& from, const glm::dvec3& to) {
    return glm::dot(glm::cross(from, to), normal) > 0;
  };
  if (inside(a, b) && inside(b, c) && inside(c, a)) return normal * (glm::dot(a, normal) / squared(normal));
  return std::min({nearestOnEdge(a, b), nearestOnEdge(b, c), nearestOnEdge(c, a)},
                  [](const glm::dvec3& p, const glm::dvec3& q) { return squared(p) < squared(q); });
}

std::vector<std::uint32_t> firstAtSamePoint(std::span<const glm::vec3> positions) {
  // meshoptimizer wants indices in whole triangles.
  std::vector<std::uint32_t> everyVertex((positions.size() + 2) / 3 * 3, 0);
  std::iota(everyVertex.begin(), everyVertex.begin() + std::ssize(positions), 0);
  std::vector<std::uint32_t> points(positions.size());
  meshopt_generateVertexRemap(points.data(), everyVertex.data(), everyVertex.size(), positions.data(), positions.size(),
                              sizeof(glm::vec3));
  // The points are numbered in the order that they first appear.
  std::vector<std::uint32_t> firsts;
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    if (points[i] == firsts.size()) firsts.push_back(i);
    points[i] = firsts[points[i]];
  }
  return points;
}

std::vector<std::uint32_t> compact(std::span<std::uint32_t> indices) {
  constexpr std::uint32_t kUnused = UINT32_MAX;
  std::vector<std::uint32_t> newNumber(indices.empty() ? 0 : std::ranges::max(indices) + 1, kUnused);
  std::vector<std::uint32_t> oldNumber;
  for (std::uint32_t& index : indices) {
    if (newNumber[index] == kUnused) {
      newNumber[index] = static_cast<std::uint32_t>(oldNumber.size());
      oldNumber.push_back(index);
    }
    index = newNumber[index];
  }
  return oldNumber;
}

bool isClosed(std::span<const std::uint32_t> indices) {
  // Each edge cancels its reverse, which takes no table of edges.
  std::uint64_t balance = 0;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    const std::uint32_t next = indices[i % 3 == 2 ? i - 2 : i + 1];
    balance += hashEdge(indices[i], next) - hashEdge(next, indices[i]);
  }
  return balance == 0;
}

double volumeOf(const Triangles& shape) {
  double sum = 0;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    sum += glm::dot(shape.corner(i) - shape.corner(0),
                    areaVector(shape.corner(i), shape.corner(i + 1), shape.corner(i + 2)));
  }
  return sum / 3;
}

double areaOf(const Triangles& shape) {
  double sum = 0;
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    sum += glm::length(areaVector(shape.corner(i), shape.corner(i + 1), shape.corner(i + 2)));
  }
  return sum;
}

double farthestFrom(const Triangles& shape, std::span<const glm::dvec3> points) {
  double farthest = 0;
  // Points come in the mesh's order, so the search starts where the last one ended, and it stops as soon as a point is
  // known not to be the farthest (Taha and Hanbury, 2015).
  std::size_t i = 0;
  for (const glm::dvec3& point : points) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t tried = 0; tried < shape.indices.size(); tried += 3, i = (i + 3) % shape.indices.size()) {
      nearest = std::min(nearest, squared(nearestToOrigin(shape.corner(i) - point, shape.corner(i + 1) - point,
                                                          shape.corner(i + 2) - point)));
      if (nearest <= farthest) break;
    }
    farthest = std::max(farthest, nearest);
  }
  return std::sqrt(farthest);
}

}  // namespace orrery
