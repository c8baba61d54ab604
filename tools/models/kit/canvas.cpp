#include "models/kit/canvas.hpp"

#include <algorithm>

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/mat2x3.hpp>
#include <glm/matrix.hpp>

namespace orrery::kit {
namespace {

/// How far the four samples of a texel lie from its center. They give both its mean color and its slope.
constexpr float kSpread = 0.3F;

/// A triangle as the atlas sees it: a map from texel coordinates to the surface, continued past its edges.
class Footprint {
 public:
  Footprint(const Piece& piece, const Facet& facet, const Triangle& triangle, float atlasSize)
      : piece_(&piece), facet_(&facet), triangle_(triangle) {
    for (int i = 0; i < 3; ++i) corners_[i] = piece.chart.uv(triangle[i].node) * atlasSize;
    const glm::mat2x3 edges(triangle[1].position - triangle[0].position, triangle[2].position - triangle[0].position);
    steps_ = edges * inverse(glm::mat2(corners_[1] - corners_[0], corners_[2] - corners_[0]));
    const vec2 texel = piece.chart.size() / (piece.chart.extent * atlasSize);
    texel_ = (texel.x + texel.y) / 2;
  }

  /// Negative outside the triangle.
  float depthInside(vec2 at) const { return smallest(barycentric(at, corners_)); }

  Spot spot(vec2 at) const {
    const vec3 weights = barycentric(at, corners_);
    Spot result{.unrolled = {-piece_->chart.size().x / 2, 0}, .row = facet_->node.y, .edge = 1e9F, .texel = texel_};
    for (int i = 0; i < 3; ++i) {
      result.position += weights[i] * triangle_[i].position;
      result.normal += std::max(weights[i], 0.0F) * triangle_[i].normal;
      result.unrolled += weights[i] * piece_->chart.unrolled(triangle_[i].node);
    }
    result.normal = normalize(result.normal);
    for (const auto& [from, to] : facet_->creases) {
      result.edge = std::min(result.edge, length(cross(result.position - from, normalize(to - from))));
    }
    return result;
  }

  /// `at`, or a point on the triangle's border if it lies beyond.
  vec2 clamped(vec2 at) const {
    const vec3 weights = max(barycentric(at, corners_), 0.0F);
    return (weights.x * corners_[0] + weights.y * corners_[1] + weights.z * corners_[2]) / dot(weights, vec3(1));
  }

  /// The tangent-space normal of a relief that climbs by `rise` a texel along each axis.
  vec3 bumpNormal(vec3 normal, vec2 rise) const {
    const vec3 tangent = normalize(steps_[0] - normal * dot(normal, steps_[0]));
    const glm::mat2 planeFromAtlas = transpose(glm::mat2x3(tangent, cross(normal, tangent))) * steps_;
    return normalize(vec3(-rise * inverse(planeFromAtlas), 1));
  }

 private:
  const Piece* piece_;
  const Facet* facet_;
  Triangle triangle_;
  std::array<vec2, 3> corners_{};
  /// How far one texel along each axis moves on the surface.
  glm::mat2x3 steps_{};
  float texel_;
};

Canvas::Texel paintTexel(const Part& part, const Footprint& footprint, vec2 at, const Occlusion& occlusion) {
  Canvas::Texel texel{.color = vec3(0), .finish = vec3(0)};
  vec2 rise(0);
  for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(1, 1)}) {
    Brush brush(footprint.spot(at + kSpread * side));
    part.painter(brush);
    texel.color += brush.coat.color / 4.0F;
    texel.specular += brush.coat.specular / 4;
    texel.emissive += brush.coat.glow / 4.0F;
    texel.finish += vec3(0, brush.coat.roughness, brush.coat.metallic) / 4.0F;
    rise += side * brush.coat.height / (4 * kSpread);
  }
  const Spot center = footprint.spot(footprint.clamped(at));
  texel.normal = footprint.bumpNormal(center.normal, rise);

  const mat4& modelFromPart = part.copies.front();
  const float open =
      occlusion.openness(modelFromPart * glm::vec4(center.position, 1), modelFromPart * glm::vec4(center.normal, 0));
  const float shade = glm::mix(0.25F, 1.0F, open);  // Never black: the sun still reaches into crevices.
  texel.color *= shade;
  texel.specular *= shade;
  return texel;
}

float encode(float value, Canvas::Layer layer) {
  if (layer == &Canvas::Texel::normal) return 0.5F + 0.5F * value;
  return layer == &Canvas::Texel::specular || layer == &Canvas::Texel::finish ? value : srgbFromLinear(value);
}

}  // namespace

void Canvas::paint(const Piece& piece, const Facet& facet, const Occlusion& occlusion) {
  const auto size = static_cast<float>(size_);
  std::vector<Footprint> footprints;
  footprints.reserve(facet.triangles.size());
  for (const Triangle& triangle : facet.triangles) footprints.emplace_back(piece, facet, triangle, size);

  // A facet on the chart's border paints the margin too.
  const glm::ivec2 last(piece.chart.columns.size() - 1, piece.chart.rows.size() - 1);
  const auto boundary = [&](glm::ivec2 node) {
    const vec2 outward = vec2(equal(node, last)) - vec2(equal(node, glm::ivec2(0)));
    return clamp(glm::ivec2(round((piece.chart.uv(node) + kChartMargin * outward) * size)), 0, size_);
  };
  const glm::ivec2 low = boundary(facet.node);
  const glm::ivec2 high = boundary(facet.node + 1);
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) {
      const vec2 at = vec2(x, y) + 0.5F;
      const auto nearest = std::ranges::max_element(footprints, {}, [&](auto& f) { return f.depthInside(at); });
      texels_[y * size_ + x] = paintTexel(*piece.part, *nearest, at, occlusion);
    }
  }
}

Image Canvas::image(Layer layer, int reduction) const {
  Image result(Size(size_ / reduction));
  for (int y = 0; y < result.size.y; ++y) {
    for (int x = 0; x < result.size.x; ++x) {
      vec3 mean(0);
      for (int i = 0; i < reduction * reduction; ++i) {
        const Texel& texel = texels_[(y * reduction + i / reduction) * size_ + x * reduction + i % reduction];
        mean += texel.*layer / static_cast<float>(reduction * reduction);
      }
      for (int channel = 0; channel < 3; ++channel) {
        const float value = std::clamp(encode(mean[channel], layer), 0.0F, 1.0F);
        result.at(x, result.size.y - 1 - y)[channel] = static_cast<std::uint8_t>(std::lround(255 * value));
      }
    }
  }
  return result;
}

}  // namespace orrery::kit
