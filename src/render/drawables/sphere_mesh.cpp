#include "render/drawables/sphere_mesh.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>

namespace orrery {
namespace {

constexpr std::uint32_t kFewestSegments = 8;
constexpr std::uint32_t kMostSegments = 512;
constexpr std::uint32_t kCoarseRim = 16;
constexpr float kRimError = 0.1F;

struct Disc {
  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> indices;

  std::uint32_t addCircle(std::uint32_t segments, float radius) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::uint32_t i = 0; i < segments; ++i) {
      const float angle = glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(segments);
      vertices.emplace_back(std::cos(angle), std::sin(angle), radius);
    }
    return first;
  }

  /// The rim is cut down to a coarser polygon by lopping off every second corner, again and again, which makes few
  /// slivers. Within it come circles that each have half the vertices of the last, down to a square.
  void addLevel(std::uint32_t rim) {
    const std::uint32_t first = addCircle(rim, 1);
    const std::uint32_t coarse = std::min(rim, kCoarseRim);
    for (std::uint32_t step = 1; rim / step > coarse; step *= 2) {
      for (std::uint32_t i = 0; i < rim; i += 2 * step) {
        indices.insert(indices.end(), {first + i, first + i + step, first + (i + 2 * step) % rim});
      }
    }
    std::uint32_t outer = first;
    std::uint32_t step = rim / coarse;
    for (std::uint32_t count = coarse / 2; count >= 4; count /= 2, step = 1) {
      const std::uint32_t inner = addCircle(count, 1 - 3 / static_cast<float>(count));
      for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t next = (i + 1) % count;
        const std::uint32_t between = outer + (2 * i + 1) * step;
        indices.insert(indices.end(), {inner + i, between - step, between, inner + i, between, inner + next,
                                       inner + next, between, outer + 2 * next * step});
      }
      outer = inner;
    }
    indices.insert(indices.end(), {outer, outer + 1, outer + 2, outer, outer + 2, outer + 3});
  }
};

}  // namespace

SphereMesh::SphereMesh() {
  Disc disc;
  for (std::uint32_t rim = kFewestSegments; rim <= kMostSegments; rim *= 2) {
    const std::size_t first = disc.indices.size();
    disc.addLevel(rim);
    levels_.push_back({.first = first, .count = disc.indices.size() - first});
  }
  geometry_.setVertices<glm::vec3>(disc.vertices, {{.location = 0, .components = 3}});
  geometry_.setIndices(disc.indices);
}

void SphereMesh::draw(const ViewSpec& view, const gl::Program& program, const BoundingSphere& sphere) const {
  // A polygon of n sides falls short of its circle by r (pi / n)² / 2.
  const float pixels = std::min(view.detailPixels(sphere), 2 * view.camera.focalLength());
  const float segments = glm::pi<float>() * std::sqrt(pixels / (2 * kRimError));
  const float level = std::ceil(std::log2(std::max(segments / kFewestSegments, 1.0F)));
  program.set("sphere", sphere.packed());
  geometry_.draw(program, gl::Primitive::Triangles,
                 levels_[std::min(static_cast<std::size_t>(level), levels_.size() - 1)]);
}

}  // namespace orrery
