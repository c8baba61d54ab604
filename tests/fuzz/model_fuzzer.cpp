#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "assets/model/model.hpp"
#include "fuzz/sandbox.hpp"

namespace orrery {
namespace {

void checkSurface(const Surface& surface) {
  const Material& material = surface.material;
  demand(std::isfinite(luminance(material.color + material.specular + material.emissive) + material.shininess));
  demand(material.opacity > 0 && material.opacity <= 1);
  for (const Vertex& vertex : surface.mesh.vertices) {
    demand(std::isfinite(glm::length(vertex.position) + vertex.uv.x + vertex.uv.y + luminance(vertex.color)));
    demand(std::abs(glm::length(vertex.normal) - 1) < 1e-3F);
    demand(std::abs(glm::length(glm::vec3(vertex.tangent)) - 1) < 1e-3F);
  }
  for (const MeshLevel& level : surface.mesh.levels) {
    demand(!level.indices.empty() && level.indices.size() % 3 == 0);
    demand(std::ranges::max(level.indices) < surface.mesh.vertices.size());
    demand(std::isfinite(level.error) && level.error >= 0);
  }
}

/// The input is an OBJ file and, from its first `newmtl`, the MTL file of the same name.
void readModel(std::string_view text) {
  static const Sandbox sandbox;
  const std::size_t split = std::min(text.find("newmtl"), text.size());
  sandbox.write("models/input.mtl", text.substr(split));
  try {
    Warnings warnings;
    const Model model = loadModel(sandbox.write("models/input.obj", text.substr(0, split)), warnings);
    demand(model.triangles() > 0 && std::isfinite(model.area()) && model.bounds.radius > 0);
    std::ranges::for_each(model.surfaces, checkSurface);
  } catch (const Error& error) {
    demand(std::string_view(error.what()).find("input.obj") != std::string_view::npos);
  }
}

}  // namespace
}  // namespace orrery

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (!orrery::reachesOutside(text)) orrery::readModel(text);
  return 0;
}
