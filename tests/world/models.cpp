#include "world/models.hpp"

#include <algorithm>
#include <limits>

#include "world/geometry.hpp"

namespace orrery {
namespace {

/// From the origin: to the triangle's plane, if the foot has no negative barycentric coordinate, else to an edge.
double distanceTo(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  const glm::dvec3 normal = glm::cross(b - a, c - a);
  const glm::dvec3 weights = normal * glm::dmat3{glm::cross(b, c), glm::cross(c, a), glm::cross(a, b)};
  if (std::min({weights.x, weights.y, weights.z}) > 0) return std::abs(glm::dot(a, glm::normalize(normal)));
  const auto edge = [](const glm::dvec3& p, const glm::dvec3& q) {
    return glm::length(nearestOnSegment(p, q, {0, 0, 0}));
  };
  return std::min({edge(a, b), edge(b, c), edge(c, a)});
}

/// Van Oosterom and Strackee's formula.
double solidAngle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
  const glm::dvec3 lengths{glm::length(a), glm::length(b), glm::length(c)};
  const glm::dvec3 dots{glm::dot(b, c), glm::dot(c, a), glm::dot(a, b)};
  return 2 * std::atan2(glm::dot(a, glm::cross(b, c)), lengths.x * lengths.y * lengths.z + glm::dot(lengths, dots));
}

}  // namespace

std::shared_ptr<const Model> gridModel(int cells, const std::function<glm::dvec3(double u, double v)>& place) {
  Mesh mesh{.levels = {{}}};
  for (int row = 0; row <= cells; ++row) {
    for (int column = 0; column <= cells; ++column) {
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      const std::uint32_t above = here + static_cast<std::uint32_t>(cells) + 1;
      mesh.vertices.push_back({.position = place(1.0 * column / cells, 1.0 * row / cells)});
      std::vector<std::uint32_t>& indices = mesh.levels[0].indices;
      if (row < cells && column < cells)
        indices.insert(indices.end(), {here, here + 1, above + 1, here, above + 1, above});
    }
  }
  Bounds bounds{mesh.vertices[0].position, mesh.vertices[0].position};
  for (const Vertex& each : mesh.vertices)
    bounds = {glm::min(bounds.low, each.position), glm::max(bounds.high, each.position)};
  for (const Vertex& each : mesh.vertices)
    bounds.radius = std::max(bounds.radius, glm::distance(each.position, bounds.center()));
  return std::make_shared<const Model>(Model{.surfaces = {{std::move(mesh)}}, .bounds = bounds});
}

std::shared_ptr<const Model> wallModel(int cells) {
  return gridModel(cells, [](double u, double v) { return glm::dvec3{2 * u - 1, 2 * v - 1, 0}; });
}

std::shared_ptr<const Model> ballModel(int cells) {
  return gridModel(cells, [](double u, double v) { return Polar{kTurn * u, kPi * (v - 0.5)}.offset(); });
}

std::shared_ptr<const Model> torusModel(int cells, double tube) {
  return gridModel(cells, [=](double u, double v) {
    const double out = 1 - tube + tube * std::cos(kTurn * v);
    return glm::dvec3{out * std::cos(kTurn * u), out * std::sin(kTurn * u), tube * std::sin(kTurn * v)};
  });
}

Proximity proximity(const Model& model, const Transform& transform, const glm::dvec3& point) {
  const glm::dvec3 local{glm::inverse(glm::dmat4{transform.matrix()}) * glm::dvec4{point, 1}};
  Proximity found{.distance = std::numeric_limits<double>::infinity()};
  for (const Surface& surface : model.surfaces) {
    const std::vector<std::uint32_t>& indices = surface.mesh.levels[0].indices;
    const auto corner = [&](std::size_t i) { return glm::dvec3{surface.mesh.vertices[indices[i]].position} - local; };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      found.distance = std::min(found.distance, transform.scale * distanceTo(corner(i), corner(i + 1), corner(i + 2)));
      found.winding += solidAngle(corner(i), corner(i + 1), corner(i + 2)) / (2 * kTurn);
    }
  }
  return found;
}

}  // namespace orrery
