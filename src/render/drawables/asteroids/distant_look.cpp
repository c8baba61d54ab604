#include "render/drawables/asteroids/distant_look.hpp"

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"
#include "render/drawables/surface.hpp"

namespace orrery {
namespace {

glm::mat3 meanNormals(const Model& model) {
  glm::mat3 sum(0);
  for (const Surface& surface : model.surfaces) {
    const std::vector<std::uint32_t>& indices = surface.mesh.levels.front().indices;
    const auto corner = [&](std::size_t i) { return surface.mesh.vertices[indices[i]].position / model.bounds.radius; };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const glm::vec3 area = areaVector(corner(i), corner(i + 1), corner(i + 2));
      sum += glm::outerProduct(area, area) / (glm::length(area) + 1e-20F);
    }
  }
  return sum / (sum[0].x + sum[1].y + sum[2].z + 1e-20F);
}

}  // namespace

ShapeMeasures::ShapeMeasures(const Model& model) {
  const double area = model.area();
  for (const Surface& surface : model.surfaces) {
    const Mesh& mesh = surface.mesh;
    Patch& patch = patches_.emplace_back();
    patch.share = static_cast<float>(areaOf({mesh.vertices, mesh.levels.front().indices}) / (area + 1e-30));
    for (const Vertex& vertex : mesh.vertices)
      patch.vertexColor += vertex.color / static_cast<float>(mesh.vertices.size());
  }
  // Cauchy (1841): the mean shadow of a convex body is a quarter of its surface. An asteroid's hollows add surface
  // but no shadow.
  constexpr float kConvexShare = 0.96F;
  uncolored_ = {.area = kConvexShare * static_cast<float>(area) / (4 * model.bounds.radius * model.bounds.radius),
                .normals = meanNormals(model)};
}

DistantLook ShapeMeasures::lookOf(const Model& model, const Material& adjustment, TextureCache& textures) const {
  const auto meanOf = [](const Map* map) { return map ? map->mean : Color(1); };
  DistantLook look = uncolored_;
  for (std::size_t i = 0; i < patches_.size(); ++i) {
    const Material material = surfaceMaterial(model.surfaces[i].material, adjustment);
    const MaterialMaps maps = mapsOf(material, modelWrap(material), textures);
    look.albedo += patches_[i].share * material.color * meanOf(maps.color) * patches_[i].vertexColor;
    look.emissive += patches_[i].share * material.emissive * meanOf(maps.emissive);
  }
  return look;
}

}  // namespace orrery
