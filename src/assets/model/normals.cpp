#include "assets/model/normals.hpp"

#include <algorithm>
#include <span>

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"

namespace orrery {
namespace {

/// The cosine of 59 degrees: faces that meet at more than that make a sharp edge, as a hexagonal prism's do.
constexpr float kCreaseCosine = 0.515F;
/// Looking for sharp edges compares every pair of faces at a point, so a point with more is left sharp.
constexpr std::size_t kMostFacesAtPoint = 128;

/// One face's part in the normal at a point.
struct Share {
  std::uint32_t point;
  /// 0 where the file gives none.
  std::uint32_t group;
  std::uint32_t corner;
  glm::vec3 normal;
  /// The face's angle there, which makes the result independent of how the faces are cut (Thürmer and Wüthrich, 1998).
  float weight;
};

float angleAt(std::span<const glm::vec3> polygon, std::size_t i) {
  const glm::dvec3 back = polygon[(i + polygon.size() - 1) % polygon.size()] - polygon[i];
  const glm::dvec3 ahead = polygon[(i + 1) % polygon.size()] - polygon[i];
  return static_cast<float>(std::atan2(glm::length(glm::cross(back, ahead)), glm::dot(back, ahead)));
}

/// `shares` are of one point and one group.
void blend(std::span<const Share> shares, std::vector<glm::vec3>& normals) {
  const bool keepsCreases = shares[0].group == 0;
  if (keepsCreases && shares.size() > kMostFacesAtPoint) return;
  glm::vec3 mean(0);
  for (const Share& share : shares) {
    if (keepsCreases || &share == shares.data()) {
      glm::vec3 sum(0);
      for (const Share& other : shares) {
        if (!keepsCreases || glm::dot(share.normal, other.normal) > kCreaseCosine) sum += other.weight * other.normal;
      }
      mean = unitOrZero(sum);
    }
    if (mean != glm::vec3(0)) normals[share.corner] = mean;
  }
}

}  // namespace

std::vector<glm::vec3> cornerNormals(const Polygons& polygons) {
  const auto given = [&](const Polygons::Corner& corner) {
    return corner.normal != Polygons::kAbsent && polygons.normals[corner.normal] != glm::vec3(0);
  };
  std::vector<glm::vec3> normals(polygons.corners.size(), Vertex().normal);
  if (!std::ranges::all_of(polygons.corners, given)) {
    const std::vector<std::uint32_t> points = firstAtSamePoint(polygons.positions);
    std::vector<Share> shares;
    shares.reserve(polygons.corners.size());
    std::vector<glm::vec3> polygon;
    for (const Polygons::Face& face : polygons.faces) {
      polygons.outline(face, polygon);
      const glm::vec3 normal = unitOrZero(areaVector(polygon));
      for (std::uint32_t i = 0; i < face.cornerCount; ++i) {
        const std::uint32_t corner = face.firstCorner + i;
        if (normal != glm::vec3(0)) normals[corner] = normal;
        if (face.smoothingGroup == 0U) continue;
        shares.push_back({points[polygons.corners[corner].position], face.smoothingGroup.value_or(0), corner, normal,
                          angleAt(polygon, i)});
      }
    }
    std::ranges::stable_sort(shares, {}, [](const Share& s) { return std::uint64_t{s.point} << 32 | s.group; });
    for (auto first = shares.begin(), last = first; first != shares.end(); first = last) {
      while (last != shares.end() && last->point == first->point && last->group == first->group) ++last;
      blend({first, last}, normals);
    }
  }
  for (std::size_t i = 0; i < normals.size(); ++i) {
    if (given(polygons.corners[i])) normals[i] = polygons.normals[polygons.corners[i].normal];
  }
  return normals;
}

// Lengyel, "Computing Tangent Space Basis Vectors for an Arbitrary Mesh", 2001.
void makeTangents(Mesh& mesh) {
  std::vector<glm::vec3> rightward(mesh.vertices.size(), glm::vec3(0));
  std::vector<glm::vec3> upward(mesh.vertices.size(), glm::vec3(0));
  const std::vector<std::uint32_t>& indices = mesh.levels[0].indices;
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    const Vertex& origin = mesh.vertices[indices[i]];
    const glm::dvec3 edge1 = mesh.vertices[indices[i + 1]].position - origin.position;
    const glm::dvec3 edge2 = mesh.vertices[indices[i + 2]].position - origin.position;
    const glm::dvec2 step1 = mesh.vertices[indices[i + 1]].uv - origin.uv;
    const glm::dvec2 step2 = mesh.vertices[indices[i + 2]].uv - origin.uv;
    const double determinant = step1.x * step2.y - step2.x * step1.y;
    const glm::vec3 right = unitOrZero((edge1 * step2.y - edge2 * step1.y) * determinant);
    const glm::vec3 down = unitOrZero((edge2 * step1.x - edge1 * step2.x) * determinant);
    for (std::size_t corner = i; corner < i + 3; ++corner) {
      rightward[indices[corner]] += right;
      upward[indices[corner]] -= down;
    }
  }
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    const glm::vec3 normal = mesh.vertices[i].normal;
    const glm::vec3 tangent = tangentNear(rightward[i], normal);
    mesh.vertices[i].tangent = {tangent, glm::dot(glm::cross(normal, tangent), upward[i]) < 0 ? -1 : 1};
  }
}

}  // namespace orrery
