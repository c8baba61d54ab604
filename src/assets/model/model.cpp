#include "assets/model/model.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/model/levels.hpp"
#include "assets/model/mesh_measures.hpp"
#include "assets/model/mtl_file.hpp"
#include "assets/model/normals.hpp"
#include "assets/model/triangulate.hpp"

namespace orrery {
namespace {

/// All that tells one corner's vertex from another's, in less memory than a Vertex.
struct CornerKey {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  Color color;
};

/// The triangles of one material, before equal corners are merged.
struct Soup {
  std::vector<CornerKey> corners;
  std::vector<std::uint32_t> indices;
};

/// One for each material.
std::vector<Soup> sortTriangles(const ObjFile& obj, const std::vector<MtlMaterial>& materials) {
  const std::vector<glm::vec3> normals = cornerNormals(obj);
  std::vector<std::size_t> cornerCounts(materials.size());
  for (const ObjFile::Face& face : obj.faces) cornerCounts[face.material] += face.cornerCount;
  std::vector<Soup> soups(materials.size());
  for (std::size_t i = 0; i < soups.size(); ++i) soups[i].corners.reserve(cornerCounts[i]);

  std::vector<glm::vec3> polygon;
  std::vector<std::uint32_t> triangles;
  for (const ObjFile::Face& face : obj.faces) {
    Soup& soup = soups[face.material];
    const MtlMaterial& material = materials[face.material];
    obj.outline(face, polygon);
    triangulate(polygon, triangles);
    for (const std::uint32_t i : triangles) soup.indices.push_back(static_cast<std::uint32_t>(soup.corners.size()) + i);
    for (std::uint32_t i = face.firstCorner; i < face.firstCorner + face.cornerCount; ++i) {
      const ObjFile::Corner& corner = obj.corners[i];
      const glm::vec2 uv =
          (corner.uv == ObjFile::kAbsent ? glm::vec2(0) : obj.uvs[corner.uv]) * material.uvScale + material.uvOffset;
      // Corners are compared as bytes, and adding zero turns -0 into 0.
      soup.corners.push_back(
          {obj.positions[corner.position] + 0.0F, normals[i] + 0.0F, {uv.x, 1 - uv.y}, obj.colors[corner.position]});
    }
  }
  return soups;
}

Mesh weld(Soup soup) {
  std::vector<unsigned> vertexOf(soup.corners.size());
  Mesh mesh;
  mesh.vertices.resize(meshopt_generateVertexRemap(vertexOf.data(), soup.indices.data(), soup.indices.size(),
                                                   soup.corners.data(), soup.corners.size(), sizeof(CornerKey)));
  for (std::uint32_t& index : soup.indices) {
    const CornerKey& corner = soup.corners[index];
    index = vertexOf[index];
    mesh.vertices[index] = {
        .position = corner.position, .normal = corner.normal, .uv = corner.uv, .color = corner.color};
  }
  mesh.levels.push_back({.indices = std::move(soup.indices)});
  return mesh;
}

Bounds boundsOf(const ObjFile& obj) {
  const glm::vec3 first = obj.positions[obj.corners[0].position];
  Bounds bounds{.low = first, .high = first};
  for (const ObjFile::Corner& corner : obj.corners) {
    bounds.low = glm::min(bounds.low, obj.positions[corner.position]);
    bounds.high = glm::max(bounds.high, obj.positions[corner.position]);
  }
  for (const ObjFile::Corner& corner : obj.corners) {
    bounds.radius = std::max(bounds.radius, glm::distance(bounds.center(), obj.positions[corner.position]));
  }
  return bounds;
}

Model readSurfaces(const Path& path, Warnings& warnings) {
  const ObjFile obj = readObj(path, warnings);
  const MtlFiles mtl = readMaterials(path, obj, warnings);
  Model model{.path = path, .bounds = boundsOf(obj), .libraries = mtl.paths};
  if (model.bounds.radius < limits::kLeastMagnitude) {
    throw Error(toText(path) + ": the model has no size: all its vertices are at one point");
  }
  std::vector<Soup> soups = sortTriangles(obj, mtl.materials);
  for (std::size_t i = 0; i < soups.size(); ++i) {
    if (!soups[i].indices.empty()) model.surfaces.push_back({weld(std::move(soups[i])), mtl.materials[i].material});
  }
  return model;
}

}  // namespace

std::size_t Model::triangles() const {
  std::size_t count = 0;
  for (const Surface& surface : surfaces) count += surface.mesh.levels[0].indices.size() / 3;
  return count;
}

double Model::area() const {
  double sum = 0;
  for (const Surface& surface : surfaces) sum += areaOf({surface.mesh.vertices, surface.mesh.levels[0].indices});
  return sum;
}

Model loadModel(const Path& path, Warnings& warnings) {
  try {
    Model model = readSurfaces(path, warnings);
    for (Surface& surface : model.surfaces) {
      makeTangents(surface.mesh);
      addLevels(surface.mesh);
    }
    return model;
  } catch (const std::bad_alloc&) {
    throw Error(toText(path) + ": there is not enough memory for the model");
  }
}

}  // namespace orrery
