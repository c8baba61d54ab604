#include "models/designs.hpp"
#include "models/fighter_paint.hpp"
#include "models/fittings.hpp"

namespace orrery::kit {
namespace {

/// The middle of the starboard nozzle's mouth.
constexpr vec3 kNozzle{0.38F, 0.02F, 1.2F};

/// A cross-section of the fuselage: its half width at the chine, and the heights of its keel, chine and deck.
Section bulkhead(float z, float width, float keel, float chine, float deck) {
  const float up = deck - chine;
  const float down = keel - chine;
  const Outline half{{0, down},          {0.42F, down},       {0.72F, 0.7F * down}, {0.97F, 0.06F * down}, {1, 0},
                     {0.96F, 0.1F * up}, {0.66F, 0.74F * up}, {0.57F, 0.86F * up},  {0.28F, 0.98F * up},   {0, up}};
  return section(symmetric(half), {0, chine, z}, {width, 1});
}

/// An arch standing on `base`, for the canopy and the spine behind it.
Section arch(float z, float width, float base, float top) {
  const Outline half{{0, -0.1F}, {1, 0}, {0.9F, 0.42F}, {0.68F, 0.77F}, {0.36F, 0.95F}, {0, 1}};
  return section(symmetric(half), {0, base, z}, {width, top - base});
}

void addBody(Model& ship) {
  const Surface fuselage{
      bulkhead(-1.4F, 0.035F, -0.072F, -0.06F, -0.05F), bulkhead(-1.3F, 0.08F, -0.1F, -0.055F, -0.015F),
      bulkhead(-1.0F, 0.15F, -0.135F, -0.04F, 0.05F),   bulkhead(-0.65F, 0.215F, -0.16F, -0.02F, 0.1F),
      bulkhead(-0.3F, 0.27F, -0.175F, 0, 0.13F),        bulkhead(0.1F, 0.31F, -0.18F, 0, 0.14F),
      bulkhead(0.55F, 0.3F, -0.16F, 0, 0.125F),         bulkhead(0.92F, 0.21F, -0.11F, 0, 0.08F),
      bulkhead(1.1F, 0.11F, -0.06F, 0, 0.045F),         bulkhead(1.4F, 0.045F, -0.015F, 0, 0.015F),
  };
  ship.add({.surface = capped(fuselage), .painter = livery::fuselage, .creaseAngle = 27});

  const Surface canopy{arch(-0.93F, 0.025F, 0.045F, 0.06F), arch(-0.75F, 0.09F, 0.065F, 0.155F),
                       arch(-0.52F, 0.122F, 0.085F, 0.232F), arch(-0.3F, 0.122F, 0.1F, 0.255F),
                       arch(-0.12F, 0.105F, 0.11F, 0.24F)};
  ship.add({.surface = smoothed(canopy), .material = Glass, .creaseAngle = 60});
  ship.add({.surface = {arch(-0.665F, 0.1F, 0.07F, 0.185F), arch(-0.66F, 0.112F, 0.07F, 0.197F),
                        arch(-0.64F, 0.115F, 0.072F, 0.204F), arch(-0.635F, 0.105F, 0.072F, 0.195F)},
            .painter = livery::trim});

  const Surface spine{arch(-0.2F, 0.11F, 0.1F, 0.24F),  arch(-0.195F, 0.128F, 0.1F, 0.26F),
                      arch(0.1F, 0.125F, 0.11F, 0.24F), arch(0.5F, 0.105F, 0.1F, 0.195F),
                      arch(0.9F, 0.08F, 0.06F, 0.135F), arch(1.12F, 0.05F, 0.025F, 0.075F),
                      arch(1.2F, 0.02F, 0.02F, 0.035F)};
  ship.add({.surface = spine, .painter = livery::spine, .detail = 1.2F});
}

/// A cross-section of the starboard cowl. Its top lies `rake` further aft than its middle.
Section cowlFrame(float z, vec2 halfSize, float rake) {
  const Outline outline = beveled(symmetric({{0.58F, -1}, {1, -0.42F}, {1, 0.38F}, {0.52F, 1}}), 0.05F);
  Section frame = section(outline, {kNozzle.x, kNozzle.y, z}, halfSize);
  for (vec3& point : frame) point.z += rake * (point.y - kNozzle.y) / halfSize.y;
  return frame;
}

void addCowls(Model& ship) {
  const Surface cowl{
      cowlFrame(-0.05F, {0.002F, 0.002F}, 0),    cowlFrame(-0.1F, {0.11F, 0.09F}, 0),
      cowlFrame(-0.25F, {0.125F, 0.1F}, -0.09F), cowlFrame(-0.22F, {0.147F, 0.122F}, -0.1F),
      cowlFrame(0.15F, {0.185F, 0.165F}, 0),     cowlFrame(0.6F, {0.2F, 0.185F}, 0),
      cowlFrame(0.82F, {0.192F, 0.178F}, 0.05F), cowlFrame(0.86F, {0.175F, 0.16F}, 0.05F),
      cowlFrame(0.78F, {0.12F, 0.12F}, 0),
  };
  ship.add({.surface = cowl, .painter = livery::cowl, .copies = bothSides(), .detail = 1.15F});

  const Outline hump = symmetric({{1, 0}, {0.72F, 1}});
  ship.add({.surface = capped({section(hump, {0.365F, 0.165F, 0.12F}, {0.04F, 0.015F}),
                               section(hump, {0.365F, 0.18F, 0.26F}, {0.075F, 0.04F}),
                               section(hump, {0.365F, 0.19F, 0.62F}, {0.075F, 0.055F})}),
            .painter = livery::scoop,
            .copies = bothSides()});
  ship.add({.surface = move({0.365F, 0.222F, 0.62F}) * block({0.046F, 0.008F, 0.006F}, 0.004F),
            .painter = livery::glowStrip,
            .copies = bothSides(),
            .material = Glow});

  // Fuel lines, in the channel between each cowl and the spine.
  const auto joint = [](float z, float y, float radius) { return section(circle(5), {0, y, z}, vec2(radius)); };
  ship.add({.surface = {joint(0.04F, -0.06F, 0.01F), joint(0.1F, 0, 0.01F), joint(0.55F, -0.015F, 0.01F),
                        joint(0.56F, -0.015F, 0.017F), joint(0.64F, -0.02F, 0.017F), joint(0.65F, -0.02F, 0.01F),
                        joint(0.86F, -0.055F, 0.01F), joint(0.95F, -0.15F, 0.01F)},
            .painter = livery::pipe,
            .copies = nested(bothSides(), {move({0.14F, 0.145F, 0}), move({0.18F, 0.125F, -0.07F})}),
            .creaseAngle = 80});
}

void addEngines(Model& ship) {
  const Placements nozzles = nested(bothSides(), {move(kNozzle)});
  const Outline core{{0.145F, -0.44F}, {0.145F, -0.26F}, {0.172F, -0.245F}, {0.172F, -0.205F},
                     {0.15F, -0.2F},   {0.125F, -0.03F}, {0.112F, -0.08F}};
  ship.add({.surface = lathe(core, 16), .painter = livery::engine, .copies = nozzles});
  ship.add(engineThroat(0.118F, nested(nozzles, {move(-0.065F * kZ)})));

  const Outline plate = rectangle({1, 1});
  ship.add({.surface = {section(plate, {0, 0.155F, -0.21F}, {0.04F, 0.008F}),
                        section(plate, {0, 0.16F, -0.12F}, {0.039F, 0.009F}),
                        section(plate, {0, 0.132F, 0}, {0.029F, 0.005F}), section(plate, {0, 0.132F, 0}, {0, 0})},
            .painter = livery::petal,
            .copies = nested(nozzles, around(kZ, 12)),
            .detail = 1.5F});
  ship.add({.surface = strut({0, 0.158F, -0.42F}, {0, 0.18F, -0.2F}, 0.009F),
            .painter = livery::pipe,
            .copies = nested(nozzles, around(kZ, 6)),
            .creaseAngle = 100});
  ship.add({.surface = block({0.02F, 0.006F, 0.005F}, 0.003F),
            .painter = livery::glowStrip,
            .copies = {move({0, 0.048F, 1.17F})},
            .material = Glow});
}

void addWings(Model& ship) {
  const Surface starboard = wing({{{0.2F, -0.012F, -0.62F}, 0.7F, 0.04F},
                                  {{0.5F, -0.01F, -0.2F}, 0.98F, 0.09F},
                                  {{0.66F, -0.02F, 0.02F}, 0.74F, 0.075F},
                                  {{1.13F, -0.1F, 0.53F}, 0.33F, 0.04F}});
  // Two charts, since the wings' markings differ.
  for (const mat4& side : bothSides()) {
    ship.add({.surface = side * starboard, .painter = livery::wing, .detail = 1.1F, .creaseAngle = 20});
  }
  const auto addPair = [&](Surface surface, Painter painter, float detail) {
    ship.add({.surface = std::move(surface), .painter = std::move(painter), .copies = bothSides(), .detail = detail});
  };
  addPair(wing({{{0.6F, -0.016F, 0.73F}, 0.2F, 0.036F}, {{0.84F, -0.054F, 0.775F}, 0.18F, 0.03F}}), livery::flap, 1);
  addPair(wing({{{0.855F, -0.056F, 0.775F}, 0.16F, 0.03F}, {{1.09F, -0.096F, 0.82F}, 0.13F, 0.024F}}), livery::flap, 1);
  addPair(wing({{{0.12F, -0.04F, -1.02F}, 0.3F, 0.03F}, {{0.36F, -0.06F, -0.76F}, 0.09F, 0.012F}}), livery::canard,
          0.8F);
  addPair(wing({{{0.485F, 0.13F, 0.2F}, 0.64F, 0.04F},
                {{0.53F, 0.23F, 0.56F}, 0.4F, 0.04F},
                {{0.68F, 0.54F, 0.955F}, 0.19F, 0.018F}},
               {0.9F, -0.43F, 0}),
          livery::fin, 1.1F);
  addPair(wing({{{1.14F, -0.11F, 0.56F}, 0.34F, 0.025F}, {{1.22F, -0.3F, 0.76F}, 0.13F, 0.012F}}, {0.92F, 0.39F, 0}),
          livery::winglet, 0.8F);
  addPair(wing({{{0.47F, -0.14F, 0.35F}, 0.42F, 0.025F}, {{0.54F, -0.28F, 0.66F}, 0.16F, 0.012F}}, {0.9F, 0.43F, 0}),
          livery::winglet, 0.6F);

  const Outline gun{{0, 0},         {0.017F, -0.02F}, {0.017F, 0.05F}, {0.011F, 0.06F}, {0.012F, 0.28F},
                    {0.024F, 0.3F}, {0.04F, 0.48F},   {0.04F, 0.86F},  {0.022F, 0.97F}};
  ship.add({.surface = move({1.14F, -0.1F, 0}) * lathe(gun, 8),
            .painter = livery::pod,
            .copies = bothSides(),
            .creaseAngle = 50});
  addNavigationLights(ship, {1.14F, -0.1F, 0.97F}, 0.021F);
}

}  // namespace

Design fighter() {
  Model ship{"fighter"};
  addBody(ship);
  addCowls(ship);
  addEngines(ship);
  addWings(ship);
  ship.center();

  std::vector<Material> materials = shipMaterials({.color = 1024, .normal = 1024, .specular = 512, .finish = 512});
  materials.push_back(
      {.name = "canopy", .color = {0.008F, 0.014F, 0.024F}, .specular = Color(1), .shininess = 90, .mirror = 0.55F});
  return {"fighter", materials, {ship}};
}

}  // namespace orrery::kit
