#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "models/designs.hpp"
#include "models/fittings.hpp"

namespace orrery::kit {
namespace {

/// The middle of the starboard bell's mouth.
constexpr vec3 kNozzle{0.85F, 0, 5.7F};
constexpr Paint kSlate{{0.1F, 0.15F, 0.2F}, 0.4F};
constexpr float kStainSize = 1.1F;
/// The length of a cargo bay, and the middle of the foremost.
constexpr float kBay = 1.18F;
constexpr float kFirstBay = -1.85F;

/// The faceted cross-section of the bow and the engine house.
Section frame(float z, vec2 halfSize, float y = 0) {
  return section(symmetric({{0.45F, -1}, {0.9F, -0.5F}, {1, -0.1F}, {1, 0.25F}, {0.62F, 0.9F}, {0.45F, 1}}), {0, y, z},
                 halfSize);
}

void paintBow(Brush& brush) {
  const vec3 p = brush.spot.position;
  brush.fill(kWhite);
  brush.fill(kSlate, p.y - 0.13F);
  brush.fill(kGraphite, std::max(std::abs(p.x) - 0.42F, -4.65F - p.z));
  brush.fill(kYellow, between(p.z - 0.5F * p.y, -3.72F, -3.42F));
  brush.fill(kGraphite, p.z + 5.55F);
  if (brush.spot.row > 4) brush.fill(kGray);
  brush.plates({std::abs(brush.spot.unrolled.x), p.z}, {0.55F, 0.8F}, 2);

  if (brush.spot.normal.y > 0.8F) {
    brush.fill(kGraphite, 0.36F * (numerals(vec2(0.28F - p.x, p.z + 5.2F) / 0.36F, "42") - 0.09F));
  }
  brush.weather(kStainSize);
  if (brush.spot.row < 2 || brush.spot.row > 4) return;
  brush.windows({p.z, p.y - 0.03F}, {0.028F, 0.016F}, 0.1F, 3);
  brush.windows({p.z, p.y + 0.33F}, {0.02F, 0.014F}, 0.13F, 4);
}

void paintBridge(Brush& brush) {
  const vec3 p = brush.spot.position;
  brush.fill(kWhite);
  brush.plates(brush.spot.unrolled, {0.7F, 0.7F}, 6);
  brush.weather(kStainSize);
  brush.fill(kGraphite, between(p.y, 0.98F, 1.09F));
  const bool facesAlong = std::abs(brush.spot.normal.z) > std::abs(brush.spot.normal.x);
  brush.windows({facesAlong ? p.x : p.z, p.y - 1.035F}, {0.04F, 0.024F}, 0.11F, 11);
}

void paintSteel(Brush& brush) {
  brush.fill(kGray);
  brush.plates(brush.spot.unrolled, {0.6F, 0.8F}, 8);
  brush.weather(kStainSize);
}

void paintTruss(Brush& brush) { brush.fill(kWhite); }

void paintCheek(Brush& brush) {
  const vec3 p = brush.spot.position;
  brush.fill(kWhite);
  brush.fill(kYellow, between(p.z + p.y, -5.3F, -5.0F));
  brush.fill(kGraphite, p.z + 5.4F);
  brush.plates(brush.spot.unrolled, {0.5F, 0.8F}, 4);
  if (p.y > -0.2F) brush.vent(box({p.x, p.z}, {1.15F, -4.0F}, {0.07F, 0.3F}), p.z, 0.07F);
  brush.weather(kStainSize);
}

void addBow(Model& ship) {
  ship.add({.surface = capped({frame(-5.7F, {0.42F, 0.16F}, -0.16F), frame(-5.45F, {0.68F, 0.36F}, -0.1F),
                               frame(-4.6F, {1.02F, 0.62F}), frame(-3.7F, {1.15F, 0.7F}), frame(-3.25F, {1.1F, 0.68F}),
                               frame(-2.95F, {0.7F, 0.48F})}),
            .painter = paintBow,
            .creaseAngle = 18});
  ship.add({.surface = capped({frame(-4.45F, {0.5F, 0.08F}, 1.02F), frame(-4.25F, {0.72F, 0.19F}, 1.02F),
                               frame(-3.7F, {0.72F, 0.19F}, 1.02F), frame(-3.35F, {0.4F, 0.12F}, 1.0F)}),
            .painter = paintBridge,
            .detail = 1.2F,
            .creaseAngle = 18});
  ship.add({.surface = wing({{{0, 0.55F, -4.5F}, 1.3F, 0.7F}, {{0, 0.92F, -4.1F}, 0.7F, 0.45F}}, kX),
            .painter = paintSteel});
  ship.add({.surface = wing({{{0, -0.55F, -4.7F}, 1.2F, 0.2F}, {{0, -1.35F, -3.9F}, 0.45F, 0.07F}}, kX),
            .painter = paintSteel,
            .detail = 0.7F});
  ship.add({.surface = lathe({{0.035F, 0}, {0.012F, 0.62F}}, 4),
            .painter = paintSteel,
            .copies = {move({0.25F, 1.15F, -3.7F}) * turn(-80, kX), move({-0.2F, 0.95F, -3.6F}) * turn(-80, kX)}});
  // Armored cheeks, which give the bow its forked outline.
  const Outline cheek = symmetric({{0.5F, -1}, {1, -0.4F}, {1, 0.4F}, {0.5F, 1}});
  ship.add({.surface = capped({section(cheek, {0.92F, -0.3F, -5.62F}, {0.05F, 0.07F}),
                               section(cheek, {1.05F, -0.28F, -5.0F}, {0.2F, 0.2F}),
                               section(cheek, {1.12F, -0.25F, -3.6F}, {0.26F, 0.22F}),
                               section(cheek, {1.05F, -0.25F, -3.1F}, {0.12F, 0.12F})}),
            .painter = paintCheek,
            .copies = bothSides(),
            .detail = 0.9F});
  addNavigationLights(ship, {1.39F, -0.22F, -3.9F}, 0.06F);
}

Painter cargoPainter(const Paint& paint, const Paint& marking, Seed seed) {
  return [=](Brush& brush) {
    const vec3 p = brush.spot.position;
    const float ends = 0.4F - std::abs(p.z);
    const float label = box({p.x, p.z}, {0.14F, 0.24F}, {0.11F, 0.11F});
    const float furrows = std::max({every(p.z, 0.065F) - 0.014F, -ends, -label, 0.035F - brush.spot.edge});
    brush.fill(paint);
    brush.fill(marking, std::min(0.08F * badge(vec2(p.x - 0.14F, p.z - 0.24F) / 0.08F),
                                 std::max(between(p.x, -0.24F, -0.17F), -ends)));
    brush.raise(furrows, -0.8F);
    brush.soot(0.25F * brush.coverage(furrows));
    brush.fill(kGraphite, between(std::abs(p.z), 0.41F, 0.47F));
    brush.spot.position += static_cast<float>(seed);  // So that no two colors of pod wear the same stains.
    brush.weather(kStainSize / 2, 1.3F);
  };
}

void paintBulkhead(Brush& brush) {
  paintSteel(brush);
  if (brush.spot.row == 1) paintHazard(brush, -1, 0.2F);
}

void paintTank(Brush& brush) {
  brush.fill(metal({0.4F, 0.4F, 0.41F}));
  brush.plates(brush.spot.unrolled, {0.5F, 0.8F}, 19, 0.6F);
  brush.fill(kGraphite, between(std::abs(brush.spot.position.z), 0.22F, 0.27F));
  brush.weather(kStainSize);
}

void addSpine(Model& ship) {
  ship.add({.surface = lathe({{0.2F, -3}, {0.2F, 2.6F}}, 8),
            .painter = [](Brush& brush) { paintMachinery(brush, 0.12F); },
            .detail = 0.6F});
  ship.add({.surface = strut({0, 0.36F, -3}, {0, 0.36F, 2.6F}, 0.035F),
            .painter = paintTruss,
            .copies = nested(around(kZ, 6), {turn(30, kZ)}),
            .detail = 0.4F});
  ship.add({.surface = strut({0.18F, 0.31F, 0}, {-0.18F, 0.31F, 0.5F}, 0.025F, 3),
            .painter = paintTruss,
            .copies = nested({move(-3.0F * kZ)}, nested(around(kZ, 6), bothSides())),
            .detail = 0.4F});
  ship.add({.surface = extrude(circle(6), {{0.2F, -0.05F}, {0.7F, -0.03F}, {0.7F, 0.03F}, {0.2F, 0.05F}}),
            .painter = paintBulkhead,
            .copies = nested({move((kFirstBay - kBay / 2) * kZ)}, along(kBay * kZ, 4)),
            .detail = 0.6F});
  const Outline tank{{0, -0.58F},   {0.17F, -0.53F}, {0.28F, -0.4F}, {0.3F, -0.28F},
                     {0.3F, 0.28F}, {0.28F, 0.4F},   {0.17F, 0.53F}, {0, 0.58F}};
  ship.add({.surface = lathe(tank, 10),
            .painter = paintTank,
            .copies = nested(around(kZ, 4), {move({0.42F, 0.42F, 1.8F})}),
            .detail = 0.7F,
            .creaseAngle = 50});
}

void addCargo(Model& ship) {
  const Outline wedge = symmetric({{0.17F, -0.27F}, {0.43F, 0.2F}, {0.35F, 0.3F}});
  const Surface pod = capped(extrude(wedge, {{0.9F, -0.52F}, {1, -0.48F}, {1, 0.48F}, {0.9F, 0.52F}}));
  std::array<Part, 4> pods{Part{pod, cargoPainter({{0.33F, 0.085F, 0.035F}, 0.4F}, kWhite, 0), {}},
                           Part{pod, cargoPainter({{0.52F, 0.52F, 0.5F}, 0.4F}, kSlate, 5), {}},
                           Part{pod, cargoPainter({{0.075F, 0.15F, 0.18F}, 0.4F}, kWhite, 9), {}},
                           Part{pod, cargoPainter({{0.4F, 0.26F, 0.08F}, 0.4F}, kGraphite, 14), {}}};
  // Each bay's six berths: the kind of pod in each, or a dash for none.
  constexpr std::array<std::string_view, 3> kManifest{"012102", "2-0131", "1012-0"};
  const Placements berths = nested(nested(along(kBay * kZ, 3), around(kZ, 6)), {move({0, 0.68F, kFirstBay})});
  for (std::size_t i = 0; i < berths.size(); ++i) {
    if (const char kind = kManifest.at(i / 6)[i % 6]; kind != '-') pods.at(kind - '0').copies.push_back(berths[i]);
  }
  for (const Part& kind : pods) ship.add(kind);
}

void paintEngineHouse(Brush& brush) {
  const vec3 p = brush.spot.position;
  brush.fill(kWhite);
  brush.fill(kSlate, p.y + 0.2F);
  brush.fill(kYellow, between(p.z, 3.3F, 3.55F));
  if (brush.spot.row < 2 || brush.spot.row > 3) brush.fill(kGray);
  brush.plates(brush.spot.unrolled, {0.55F, 0.8F}, 12);
  brush.vent(box({p.x, p.z}, {0, 4.05F}, {0.3F, 0.3F}, 0.04F), p.z, 0.1F);

  brush.weather(kStainSize);
  brush.soot(0.6F * glm::smoothstep(4.0F, 4.9F, p.z));
}

void paintRadiator(Brush& brush) {
  const vec3 p = brush.spot.position;
  const float field = std::max(0.04F - brush.spot.edge, 0.018F - every(p.x, 0.55F));
  const float tubes = std::max(field, every(p.z - 0.25F * p.x, 0.1F) - 0.018F);
  brush.fill(kSteel);
  brush.fill({{0.03F, 0.03F, 0.034F}, 0.5F}, field);
  brush.raise(tubes, 1);
  brush.light(Color(0.6F, 0.09F, 0.012F) * std::exp(2.2F * (0.9F - p.x)), tubes);
}

void paintDrum(Brush& brush) {
  brush.fill(kSlate);
  brush.fill(kYellow, between(brush.spot.position.z, -1.45F, -1.3F));
  brush.plates(brush.spot.unrolled, {0.6F, 0.8F}, 15);
  brush.weather(kStainSize);
  if (brush.spot.row > 2) paintMachinery(brush, 0.05F);
}

void paintBell(Brush& brush) {
  brush.fill(kSteel);
  brush.groove(every(brush.spot.unrolled.x, 0.07F), 0.6F);
  brush.soot(0.6F * glm::smoothstep(-0.7F, 0.0F, brush.spot.position.z));
  if (brush.spot.row == 4) brush.light(Color(0.02F, 0.1F, 0.35F) * -brush.spot.position.z);
}

void addStern(Model& ship) {
  ship.add({.surface = capped({frame(2.5F, {0.55F, 0.42F}), frame(3.0F, {1.05F, 0.72F}), frame(3.7F, {1.2F, 0.8F}),
                               frame(4.55F, {1.1F, 0.72F}), frame(4.8F, {0.7F, 0.45F})}),
            .painter = paintEngineHouse,
            .detail = 0.85F,
            .creaseAngle = 18});

  const Placements engines = nested(bothSides(), {move(kNozzle)});
  const Outline drum{{0.2F, -2.6F}, {0.5F, -2.3F}, {0.58F, -1.9F}, {0.58F, -1.15F}, {0.5F, -1.05F}, {0.3F, -0.8F}};
  ship.add({.surface = lathe(drum, 14), .painter = paintDrum, .copies = engines, .detail = 0.8F});
  const Outline bell{{0.28F, -0.85F}, {0.45F, -0.5F}, {0.55F, -0.06F}, {0.57F, 0}, {0.51F, 0}, {0.42F, -0.32F}};
  ship.add({.surface = lathe(bell, 16), .painter = paintBell, .copies = engines, .detail = 0.7F});
  ship.add(engineThroat(0.44F, nested(engines, {move(-0.3F * kZ)})));

  const Outline edge = rectangle({1, 1});
  const Surface radiator = turn(90, kY) * capped({section(edge, {-3.75F, 0, 0.8F}, {0.6F, 0.02F}),
                                                  section(edge, {-4.25F, 0, 2.75F}, {0.42F, 0.02F})});
  ship.add(
      {.surface = radiator, .painter = paintRadiator, .copies = nested(around(kZ, 2), {turn(40, kZ), turn(-40, kZ)})});
}

}  // namespace

Design freighter() {
  Model ship{"freighter"};
  addBow(ship);
  addSpine(ship);
  addCargo(ship);
  addStern(ship);
  ship.center();
  return {"freighter",
          shipMaterials({.color = 1024, .normal = 512, .specular = 512, .emissive = 512, .finish = 512}, Color(3)),
          {ship}};
}

}  // namespace orrery::kit
