#include "models/fittings.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>

namespace orrery::kit {

std::vector<Material> shipMaterials(const MapSizes& hullMaps, Color hullEmissive) {
  return {
      {.name = "hull", .specular = Color(0.6F), .shininess = 36, .emissive = hullEmissive, .maps = hullMaps},
      {.name = "engine_glow", .color = Color(0.01F), .emissive = Color(5), .maps = {.emissive = 512}},
      {.name = "port_light", .color = {0.3F, 0.01F, 0.01F}, .emissive = {7, 0.1F, 0.06F}},
      {.name = "starboard_light", .color = {0.01F, 0.3F, 0.05F}, .emissive = {0.06F, 4, 0.45F}},
  };
}

void addNavigationLights(Model& ship, vec3 position, float radius) {
  const Surface lamp =
      move(position) * lathe({{0, -2 * radius}, {radius, -radius}, {radius, radius}, {0, 2 * radius}}, 6);
  ship.add({.surface = mirror() * lamp, .material = Port, .creaseAngle = 90});
  ship.add({.surface = lamp, .material = Starboard, .creaseAngle = 90});
}

Part engineThroat(float radius, Placements placements) {
  const auto paint = [radius](Brush& brush) {
    const vec2 p = vec2(brush.spot.position) / radius;
    const float r = length(p);
    const float vanes = glm::smoothstep(0.06F, 0.2F, every(std::atan2(p.y, p.x) / kTurn * 12, 1));
    const float core = std::exp(-r * r * 9);
    const float ring = std::exp(-std::pow((r - 0.7F) / 0.13F, 2.0F)) * vanes;
    brush.light(Color(0.005F, 0.025F, 0.11F) + Color(0.55F, 0.75F, 0.89F) * core + Color(0.06F, 0.26F, 0.7F) * ring);
  };
  return {.surface = lathe({{radius, 0}, {0.5F * radius, 0.04F * radius}, {0, 0.3F * radius}}, 12),
          .painter = paint,
          .copies = std::move(placements),
          .material = Glow};
}

void paintMachinery(Brush& brush, float pitch) {
  const vec2 p = brush.spot.unrolled;
  const float ribs = every(p.y, pitch) - 0.27F * pitch;
  const float pipes = every(p.x, 3.7F * pitch) - 0.35F * pitch;
  brush.fill(kBlack);
  brush.fill(kSteel, std::min(ribs, pipes));
  brush.fill(metal({0.22F, 0.15F, 0.09F}), every(p.x, 7.4F * pitch) - 0.35F * pitch);
  brush.raise(std::min(ribs, pipes), 1.2F);
  brush.raise(pipes, 1);
}

void paintHazard(Brush& brush, float shape, float pitch) {
  const vec2 p = brush.spot.unrolled;
  brush.fill(kYellow, shape);
  brush.fill(kGraphite, std::max(shape, every(p.x + p.y, pitch) - pitch / 4));
}

float numerals(vec2 p, std::string_view digits) {
  // On a grid 6 wide and 10 tall.
  static const std::map<char, Outline> kStrokes{
      {'0', {{1, 0}, {5, 0}, {6, 1}, {6, 9}, {5, 10}, {1, 10}, {0, 9}, {0, 1}, {1, 0}}},
      {'2', {{0, 9}, {1, 10}, {5, 10}, {6, 9}, {6, 6}, {0, 3}, {0, 0}, {6, 0}}},
      {'4', {{3, 10}, {0, 4}, {0, 3}, {6, 3}, {5, 3}, {5, 6}, {5, 0}}},
      {'7', {{0, 10}, {6, 10}, {6, 8}, {2, 0}}},
  };
  float nearest = 1e9F;
  for (const char digit : digits) {
    nearest = std::min(nearest, stroke(10.0F * p, kStrokes.at(digit)) / 10);
    p.x -= 0.95F;
  }
  return nearest;
}

float badge(vec2 p) {
  const float moon = distance(p, {0.64F, 0.64F}) - 0.2F;
  const float orbit = std::max(std::abs(length(p) - 0.9F) - 0.075F, 0.13F - moon);
  return std::min({length(p) - 0.48F, orbit, moon});
}

}  // namespace orrery::kit
