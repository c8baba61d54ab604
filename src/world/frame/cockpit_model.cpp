#include "world/frame/cockpit_model.hpp"

#include <algorithm>
#include <array>

#include "world/geometry.hpp"

namespace orrery {
namespace {

using Line = std::vector<glm::vec3>;

// Each glows faintly, as if lit by the instruments, so that the cockpit still shows in a planet's shadow.
const Material kFrame{
    .color = {0.11F, 0.125F, 0.155F}, .specular = Color{0.3F}, .shininess = 40, .emissive = {0.006F, 0.008F, 0.012F}};
const Material kHood{
    .color = {0.03F, 0.033F, 0.042F}, .specular = Color{0.05F}, .shininess = 12, .emissive = {0.003F, 0.004F, 0.006F}};
const Material kPanel{.color = {0.022F, 0.026F, 0.034F}, .emissive = {0.008F, 0.011F, 0.017F}};
const Material kScreen{.color = Color{0.004F}, .emissive = {0.001F, 0.007F, 0.012F}};
const Material kTrim{.color = Color{0}, .emissive = {0.04F, 0.2F, 0.32F}};
const Material kButton{.color = Color{0}, .emissive = {0.5F, 0.2F, 0.03F}};

/// Joins each line to the next with flat quads. Only the right half of the cockpit is described; this adds the left.
void loft(Surface& surface, const std::vector<Line>& lines) {
  Mesh& mesh = surface.mesh;
  mesh.levels.resize(1);
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    for (std::size_t j = 0; j + 1 < lines[i].size(); ++j) {
      for (const float side : {1.0F, -1.0F}) {
        std::array quad{lines[i][j], lines[i][j + 1], lines[i + 1][j + 1], lines[i + 1][j]};
        for (glm::vec3& corner : quad) corner.x *= side;
        const glm::vec3 normal = glm::normalize(glm::cross(quad[2] - quad[0], quad[3] - quad[1]));
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const glm::vec3& corner : quad) mesh.vertices.push_back({.position = corner, .normal = normal});
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.levels[0].indices.push_back(first + corner);
      }
    }
  }
}

/// A six-sided bar along a line.
void bar(Surface& surface, const Line& path, float radius) {
  std::vector<Line> rings;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const glm::vec3 along = glm::normalize(path[std::min(i + 1, path.size() - 1)] - path[i > 0 ? i - 1 : 0]);
    const glm::vec3 toEye{across(along, -path[i])};
    Line& ring = rings.emplace_back();
    for (int corner = 0; corner <= 6; ++corner) {
      ring.push_back(path[i] +
                     glm::angleAxis(glm::radians(30 + 60 * static_cast<float>(corner)), along) * toEye * radius);
    }
  }
  loft(surface, rings);
}

Line shifted(Line line, const glm::vec3& offset) {
  for (glm::vec3& point : line) point += offset;
  return line;
}

/// Its outline, which ends where it began.
Line rectangle(const glm::vec2& center, const glm::vec2& half, float z) {
  Line corners;
  for (const glm::vec2 way : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}})
    corners.emplace_back(center + way * half, z);
  return corners;
}

Line halfCircle(const glm::vec2& center, float radius, float z) {
  Line points;
  for (int degrees = 0; degrees <= 180; degrees += 10) {
    const float angle = glm::radians(static_cast<float>(degrees));
    points.emplace_back(center + radius * glm::vec2{std::sin(angle), std::cos(angle)}, z);
  }
  return points;
}

Model build() {
  using namespace cockpit;
  Surface frame{.material = kFrame};
  Surface hood{.material = kHood};
  Surface panel{.material = kPanel};
  Surface screens{.material = kScreen};
  Surface trim{.material = kTrim};
  Surface buttons{.material = kButton};

  // The panel's top edge, from the middle round to the pilot's shoulder.
  const Line edge{{0, -0.222F, -1.01F},    {0.12F, -0.222F, -1.01F}, {0.42F, -0.256F, -1.01F},
                  {0.62F, -0.32F, -0.92F}, {0.7F, -0.36F, -0.6F},    {0.7F, -0.36F, 0.3F}};
  loft(panel, {edge, shifted(edge, {0, -0.9F, 0})});
  loft(hood,
       {edge, shifted(edge, {0, 0.012F, 0.04F}), shifted(edge, {0, 0.024F, 0.02F}), shifted(edge, {0, 0, -0.16F})});
  bar(frame, shifted(edge, {0, 0.002F, -0.16F}), 0.008F);
  bar(trim, shifted(edge, {0, 0.011F, 0.041F}), 0.0011F);

  // The windscreen's arch, and two rails that run back from it.
  const Line arch{{0.66F, -0.36F, -1.04F}, {0.6F, -0.1F, -0.98F},  {0.47F, 0.25F, -0.88F},
                  {0.36F, 0.335F, -0.85F}, {0.1F, 0.352F, -0.85F}, {0, 0.352F, -0.85F}};
  bar(frame, arch, 0.021F);
  bar(hood, shifted(arch, {-0.004F, -0.004F, -0.02F}), 0.027F);
  bar(frame, {arch[2], {0.56F, 0.3F, -0.5F}, {0.56F, 0.3F, 0.3F}}, 0.016F);

  // Each instrument is a dark face in a raised bezel.
  loft(screens, {halfCircle(kScope, 0, -1.005F), halfCircle(kScope, kScopeRadius, -1.005F)});
  loft(frame, {halfCircle(kScope, kScopeRadius, -1.005F), halfCircle(kScope, kScopeRadius + 0.003F, -1),
               halfCircle(kScope, kScopeRadius + 0.009F, -1.01F)});
  for (const float radius : {kScopeRadius, kScopeRadius / 2}) {
    loft(trim, {halfCircle(kScope, radius - 0.0012F, -1.004F), halfCircle(kScope, radius, -1.004F)});
  }
  loft(screens, {rectangle(kGauge, {0, 0}, -1.005F), rectangle(kGauge, kGaugeHalfSize, -1.005F)});
  loft(frame, {rectangle(kGauge, kGaugeHalfSize, -1.005F), rectangle(kGauge, kGaugeHalfSize + 0.003F, -1),
               rectangle(kGauge, kGaugeHalfSize + 0.009F, -1.01F)});
  for (const float x : {0.32F, 0.35F, 0.38F}) {
    for (const float y : {-0.29F, -0.315F}) {
      Surface& key = x < 0.33F && y > -0.3F ? buttons : screens;
      loft(key, {rectangle({x, y}, {0, 0}, -1.005F), rectangle({x, y}, {0.01F, 0.006F}, -1.005F)});
    }
  }

  const glm::vec3 corner{0.75F, 1.3F, 1.2F};
  return {.surfaces = {frame, hood, panel, screens, trim, buttons}, .bounds = {-corner, corner, glm::length(corner)}};
}

}  // namespace

const std::shared_ptr<const Model>& cockpitModel() {
  static const auto model = std::make_shared<const Model>(build());
  return model;
}

}  // namespace orrery
