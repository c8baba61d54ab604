#include "assets/model/model.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/formats.hpp"
#include "assets/model/import/import.hpp"
#include "assets/model/levels.hpp"
#include "assets/model/loose_texture.hpp"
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
  /// Where a map is mirrored, the two sides need tangents of their own.
  std::uint32_t isMirrored;
};

/// The triangles of one material, before equal corners are merged.
struct Soup {
  std::vector<CornerKey> corners;
  std::vector<std::uint32_t> indices;
};

/// Whether the face runs clockwise in its maps.
bool isMirrored(std::span<const glm::vec2> uvs) {
  double twiceArea = 0;
  for (std::size_t i = 2; i < uvs.size(); ++i) {
    const glm::dvec2 one = uvs[i - 1] - uvs[0];
    const glm::dvec2 other = uvs[i] - uvs[0];
    twiceArea += one.x * other.y - one.y * other.x;
  }
  return twiceArea < 0;
}

/// One for each material.
std::vector<Soup> sortTriangles(const Polygons& polygons, const std::vector<PlacedMaterial>& materials) {
  const std::vector<glm::vec3> normals = cornerNormals(polygons);
  std::vector<std::size_t> cornerCounts(materials.size());
  for (const Polygons::Face& face : polygons.faces) cornerCounts[face.material] += face.cornerCount;
  std::vector<Soup> soups(materials.size());
  for (std::size_t i = 0; i < soups.size(); ++i) soups[i].corners.reserve(cornerCounts[i]);

  std::vector<glm::vec3> polygon;
  std::vector<glm::vec2> uvs;
  std::vector<std::uint32_t> triangles;
  for (const Polygons::Face& face : polygons.faces) {
    Soup& soup = soups[face.material];
    const PlacedMaterial& material = materials[face.material];
    polygons.outline(face, polygon);
    triangulate(polygon, triangles);
    for (const std::uint32_t i : triangles) soup.indices.push_back(static_cast<std::uint32_t>(soup.corners.size()) + i);
    const std::span corners = std::span(polygons.corners).subspan(face.firstCorner, face.cornerCount);
    uvs.clear();
    for (const Polygons::Corner& corner : corners) {
      uvs.push_back(material.mapFromUv *
                    glm::vec3(corner.uv == Polygons::kAbsent ? glm::vec2(0) : polygons.uvs[corner.uv], 1));
    }
    const bool mirrored = isMirrored(uvs);
    for (std::uint32_t i = 0; i < face.cornerCount; ++i) {
      // Corners are compared as bytes, and adding zero turns -0 into 0.
      soup.corners.push_back({polygon[i] + 0.0F,
                              normals[face.firstCorner + i] + 0.0F,
                              {uvs[i].x + 0.0F, 1 - uvs[i].y},
                              polygons.colors[corners[i].position],
                              mirrored});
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

Bounds boundsOf(const Polygons& polygons) {
  const glm::vec3 first = polygons.positions[polygons.corners[0].position];
  Bounds bounds{.low = first, .high = first};
  for (const Polygons::Corner& corner : polygons.corners) {
    bounds.low = glm::min(bounds.low, polygons.positions[corner.position]);
    bounds.high = glm::max(bounds.high, polygons.positions[corner.position]);
  }
  for (const Polygons::Corner& corner : polygons.corners) {
    bounds.radius = std::max(bounds.radius, glm::distance(bounds.center(), polygons.positions[corner.position]));
  }
  return bounds;
}

/// Gives the picture that lies beside it to a model that has texture coordinates but no material.
void paintIfBare(const Path& path, const Polygons& polygons, std::vector<PlacedMaterial>& materials,
                 Warnings& warnings) {
  const auto hasMaterial = [&](const Polygons::Face& face) { return !materials[face.material].isMissing; };
  if (polygons.uvs.empty() || std::ranges::any_of(polygons.faces, hasMaterial)) return;
  const std::optional<Path> picture = looseTextureOf(path, warnings);
  for (PlacedMaterial& placed : materials) {
    if (picture) placed.material = {.name = placed.material.name, .texture = *picture};
  }
}

Model assemble(const Path& path, const Polygons& polygons, std::vector<PlacedMaterial> materials, Warnings& warnings) {
  Model model{.path = path, .bounds = boundsOf(polygons)};
  if (model.bounds.radius < limits::kLeastMagnitude) {
    throw Error(toText(path) + ": the model has no size: all its vertices are at one point");
  }
  paintIfBare(path, polygons, materials, warnings);
  std::vector<Soup> soups = sortTriangles(polygons, materials);
  for (std::size_t i = 0; i < soups.size(); ++i) {
    if (!soups[i].indices.empty()) model.surfaces.push_back({weld(std::move(soups[i])), materials[i].material});
  }
  return model;
}

Model readObjModel(const Path& path, Warnings& warnings) {
  const ObjFile file = readObj(path, warnings);
  MtlFiles mtl = readMaterials(path, file, warnings);
  Model model = assemble(path, file, std::move(mtl.materials), warnings);
  model.libraries = std::move(mtl.paths);
  return model;
}

Model readOtherModel(const Path& path, const FileFormat& format, Warnings& warnings) {
  Import imported = importModel(path, format.name, warnings);
  Model model = assemble(path, imported.polygons, std::move(imported.materials), warnings);
  model.libraries = std::move(imported.otherFiles);
  model.embeddedImages = std::move(imported.embeddedImages);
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
  checkFile(path);
  const FileFormat format = formatOf(path);
  checkFormat(path, format, FileKind::Model);
  try {
    Model model = format.name == "OBJ" || format.name.empty() ? readObjModel(path, warnings)
                                                              : readOtherModel(path, format, warnings);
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
