#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "models/designs.hpp"
#include "models/fittings.hpp"

// The parts are turned about Z, like every lathe, and then stood upright: their z is the station's height.

namespace orrery::kit {
namespace {

enum StationMaterial { Plating, Cells, Lamp, Warning };

constexpr float kStainSize = 2.5F;
constexpr float kWheelHeight = 3;
constexpr float kWheelRadius = 12;
constexpr int kSectors = 12;
constexpr float kSectorAngle = 360.0F / kSectors;

/// Points a lathe outward along Y, at `height`.
mat4 outward(float height) { return move(height * kZ) * turn(-90, kX); }

Painter plated(const Paint& paint, Seed seed) {
  return [=](Brush& brush) {
    brush.fill(paint);
    brush.plates(brush.spot.unrolled, {1.3F, 1.9F}, seed, 0.62F);
    brush.weather(kStainSize, 0.7F);
  };
}

void paintRibbed(Brush& brush) { paintMachinery(brush, 0.22F); }

/// One quarter of a drum, four times over.
Part drum(const Outline& profile, Painter painter) {
  return {.surface = lathe(profile, 9, 0.25F), .painter = std::move(painter), .copies = around(kZ, 4)};
}

void paintCommand(Brush& brush) {
  const vec2 p(brush.spot.unrolled.x, brush.spot.position.z);
  plated(kWhite, 1)(brush);
  brush.fill(kOrange, between(p.y, 6.45F, 6.9F));
  brush.vent(std::max(between(p.y, 10.38F, 10.62F), every(p.x, 0.9F) - 0.33F), p.x, 0.16F);
  brush.fill(kGraphite, between(p.y, 10.85F, 11.5F));
  brush.fill(kGraphite, between(p.y, 8.75F, 9.35F));
  brush.windows({p.x, p.y - 9.05F}, {0.08F, 0.1F}, 0.23F, 5);
  brush.windows({p.x, p.y - 7.4F}, {0.07F, 0.05F}, 0.3F, 6);
}

void paintDockDeck(Brush& brush) {
  const vec2 p(brush.spot.unrolled.x, brush.spot.position.z);
  plated(kWhite, 2)(brush);
  brush.fill(kOrange, between(p.y, -4.5F, -4.1F));
  for (const float deck : {-0.9F, -1.5F}) brush.windows({p.x, p.y - deck}, {0.07F, 0.05F}, 0.28F, deck < -1 ? 7 : 8);
}

void paintDock(Brush& brush) {
  const float reach = brush.spot.position.z;
  plated(kWhite, 3)(brush);
  if (brush.spot.row == 1) paintRibbed(brush);
  if (brush.spot.row == 3) paintHazard(brush, -1, 0.6F);
  if (brush.spot.row > 3) brush.fill(kGraphite);
  if (brush.spot.row == 5) brush.light({0.2F, 0.6F, 1});
  if (reach < 4) brush.windows({brush.spot.unrolled.x, reach - 3.3F}, {0.1F, 0.1F}, 0.8F, 9);
}

void paintTank(Brush& brush) {
  plated(metal({0.42F, 0.3F, 0.14F}), 6)(brush);
  brush.fill(kGraphite, between(std::abs(brush.spot.position.z), 0.55F, 0.75F));
}

void paintSolarWing(Brush& brush) {
  const vec2 p(brush.spot.position);
  const float seam = std::min(every(p.x, 0.3F), every(p.y, 0.45F));
  brush.fill(
      {Color(0.014F, 0.028F, 0.08F) * (1 + 0.9F * noise(vec3(floor(p / vec2(0.3F, 0.45F)) + 0.5F, 0.3F), 1)), 1});
  brush.fill({{0.1F, 0.14F, 0.22F}, 0.5F}, seam - 0.014F);
  brush.fill({{0.3F, 0.2F, 0.09F}, 0.8F}, brush.spot.edge - 0.045F);
}

void addSpindle(Model& model) {
  const Outline command{{1.2F, 5},     {2.1F, 6.2F},  {2.1F, 7.9F}, {3, 8.5F},
                        {3.15F, 9.6F}, {2.3F, 10.3F}, {1, 10.8F},   {0.5F, 11.8F}};
  model.add(drum(command, paintCommand));
  model.add(drum({{1.25F, 0.4F}, {1.25F, 5.2F}}, paintRibbed));
  model.add(drum({{1, -5.8F}, {2.4F, -4.8F}, {2.4F, -0.5F}, {1.2F, 0.6F}}, paintDockDeck));
  model.add(drum({{0.8F, -11}, {0.8F, -5.6F}}, paintRibbed));
  const Outline reactor{{0, -15}, {0.1F, -13}, {0.5F, -12.6F}, {1.4F, -11.8F}, {1.4F, -10.2F}, {0.8F, -9.7F}};
  model.add(drum(reactor, plated(kGray, 4)));
  model.add({.surface = lathe({{0.3F, 11.6F}, {0.2F, 14.5F}, {0.55F, 14.8F}, {0.55F, 15}, {0, 15}}, 8),
             .painter = plated(kGray, 5)});

  const Outline dock{{0.9F, 2.1F},  {0.9F, 4},      {0.62F, 5},    {0.95F, 5.2F},
                     {0.95F, 5.7F}, {0.65F, 5.75F}, {0.55F, 5.5F}, {0, 5.5F}};
  model.add({.surface = lathe(dock, 12),
             .painter = paintDock,
             .copies = nested(around(kZ, 4), {turn(45, kZ) * outward(-2.9F)})});
  const Outline tank{{0, -1.5F}, {0.5F, -1.3F}, {0.72F, -0.85F}, {0.72F, 0.85F}, {0.5F, 1.3F}, {0, 1.5F}};
  model.add({.surface = lathe(tank, 10),
             .painter = paintTank,
             .copies = nested(around(kZ, 6), {move({0, 1.55F, -7.6F})}),
             .creaseAngle = 50});
}

void addAntennas(Model& model) {
  const Placements masts{move({1.6F, 0.4F, 10.3F}), move({-0.9F, 1.5F, 9.4F}), move({-0.8F, -1.6F, 9.9F})};
  model.add({.surface = lathe({{0.09F, 0}, {0.03F, 3.2F}}, 4), .painter = plated(kGray, 7), .copies = masts});
  const Outline dish{{0, -0.9F}, {0.15F, -0.1F}, {0.7F, 0.1F}, {1.25F, 0.5F}, {0.7F, 0.2F}, {0.06F, 0.08F}, {0, 1}};
  model.add({.surface = lathe(dish, 12),
             .painter = plated(kWhite, 8),
             .copies = {move({0, 1.1F, 12.4F}) * turn(-65, kX)},
             .detail = 0.7F});

  model.add({.surface = lathe({{0, -0.14F}, {0.11F, 0}, {0, 0.14F}}, 4),
             .copies = nested(masts, {move(3.2F * kZ)}),
             .material = Warning});
}

void addSolarWings(Model& model) {
  const Placements wings = nested(around(kZ, 4), {move(-11.0F * kZ) * turn(30, kY)});
  model.add({.surface = strut(kY, 11.2F * kY, 0.16F), .painter = plated(kGray, 9), .copies = wings, .detail = 0.6F});
  const Surface blanket = turn(90, kX) * capped(extrude(rectangle({0.9F, 0.03F}), {{1, -1.35F}, {1, 1.35F}}));
  model.add({.surface = blanket,
             .painter = paintSolarWing,
             .copies = nested(nested(wings, along(2.85F * kY, 3)), {move({1.08F, 4, 0}), move({-1.08F, 4, 0})}),
             .material = Cells,
             .detail = 1.3F});
}

Model hub() {
  Model model{"station_hub"};
  addSpindle(model);
  addAntennas(model);
  addSolarWings(model);
  model.transform(turn(-90, kX));
  return model;
}

Painter rimPainter(Seed seed, const Paint& stripe) {
  return [=](Brush& brush) {
    const vec3 p = brush.spot.position;
    const float radius = length(vec2(p)) - kWheelRadius;
    const float arc = kWheelRadius * std::atan2(p.x, p.y);
    plated(kWhite, seed)(brush);
    brush.fill(stripe, between(radius, 0.28F, 0.55F));
    brush.fill(kGraphite, std::max(0.9F - std::abs(radius), std::abs(p.z) - 0.5F));
    brush.vent(std::max(between(radius, -0.5F, -0.25F), every(arc, 1.6F) - 0.55F), arc, 0.16F);
    if (std::abs(arc) > 2.55F) return;
    if (std::abs(radius) > 0.9F) {
      for (const int deck : {-1, 0, 1}) brush.windows({arc, p.z + 0.3F * deck}, {0.08F, 0.05F}, 0.268F, seed + deck);
    } else {
      brush.windows({arc, radius + 0.05F}, {0.12F, 0.05F}, 0.392F, seed + 2);
    }
  };
}

/// A length of the rim: a share of a turn, `scale` times the usual thickness.
Surface rimSector(float turns, int sides, float scale) {
  Outline profile = beveled(rectangle({1, 1.15F}), 0.45F);
  profile.push_back(profile.front());
  for (vec2& point : profile) point = scale * point + vec2(kWheelRadius, 0);
  return lathe(profile, sides, turns);
}

/// Where a spoke meets the rim.
void paintTerminal(Brush& brush) {
  const vec3 p = brush.spot.position;
  plated(kGray, 17)(brush);
  brush.fill(kOrange, between(std::abs(p.x), 0.75F, 0.95F));
  if (std::abs(p.x) < 0.6F) brush.windows(p, {0.08F, 0.14F}, 0.24F, 18);
}

void paintSpoke(Brush& brush) {
  const vec3 p = brush.spot.position;
  plated(brush.spot.row == 1 ? kWhite : kGray, 12)(brush);
  brush.fill(kOrange, between(p.z, 8.7F, 9.2F));
  if (between(p.z, 4, 8.4F) < 0) brush.windows({p.z, p.x}, {0.12F, 0.06F}, 0.7F, 13);
}

void addRim(Model& model) {
  for (const int kind : {0, 1, 2}) {
    model.add({.surface = rimSector(1.0F / kSectors, 6, 1),
               .painter = rimPainter(20 + 10 * kind, kind == 0 ? kOrange : kGray),
               .copies = nested(around(kZ, kSectors / 3), {turn(kSectorAngle * kind, kZ)})});
  }
  model.add({.surface = turn(90, kY) * block({1.38F, 1.22F, 0.36F}, 0.5F),
             .painter = plated(kGraphite, 10),
             .copies = nested(around(kZ, kSectors), {turn(kSectorAngle / 2, kZ) * move(kWheelRadius * kY)}),
             .detail = 0.6F});
  model.add({.surface = turn(90, kY) * block({1.6F, 0.55F, 1.25F}, 0.3F),
             .painter = paintTerminal,
             .copies = nested(around(kZ, 6), {turn(kSectorAngle / 2, kZ) * move(11.25F * kY)})});
}

void addSpokes(Model& model) {
  const Outline brace{{6.3F, -0.16F}, {6.6F, -0.16F}, {6.6F, 0.16F}, {6.3F, 0.16F}, {6.3F, -0.16F}};
  model.add(
      {.surface = lathe(brace, 6, 1.0F / 6), .painter = plated(kGray, 19), .copies = around(kZ, 6), .detail = 0.7F});
  const Outline bearing{{1.3F, -1.5F}, {2.3F, -1.2F}, {2.7F, -0.6F}, {2.7F, 0.6F}, {2.3F, 1.2F}, {1.3F, 1.5F}};
  model.add(drum(bearing, [](Brush& brush) { plated(brush.spot.row == 2 ? kGraphite : kWhite, 11)(brush); }));

  const Placements spokes = nested(around(kZ, 6), {turn(kSectorAngle / 2, kZ)});
  const Outline spoke{{0.6F, 2.5F}, {0.36F, 3.6F}, {0.36F, 9.6F}, {0.65F, 10.2F}, {0.65F, 10.9F}};
  model.add(
      {.surface = lathe(spoke, 8), .painter = paintSpoke, .copies = nested(spokes, {outward(0)}), .creaseAngle = 50});
  model.add({.surface = strut({0, 2.1F, 1.2F}, {0, 11.3F, 1}, 0.07F),
             .painter = plated(kGray, 14),
             .copies = nested(nested(around(kZ, 6), {turn(-kSectorAngle / 2, kZ)}), around(kY, 2)),
             .detail = 0.5F});
}

Model wheel() {
  Model model{"station_wheel"};
  addRim(model);
  addSpokes(model);
  model.transform(move(kWheelHeight * kZ));
  model.transform(turn(-90, kX));
  return model;
}

Model beacon() {
  Model model{"station_beacon"};
  const Outline housing{{0.36F, -0.4F}, {0.46F, -0.62F}, {0.5F, -0.6F}, {0.44F, 0.1F}, {0.25F, 0.48F}, {0, 0.52F}};
  model.add({.surface = lathe(housing, 10), .painter = plated(kOrange, 15), .creaseAngle = 45});
  model.add({.surface = lathe({{0.38F, -0.42F}, {0.24F, -0.54F}, {0, -0.6F}}, 10), .material = Lamp});
  model.add({.surface = turn(90, kX) * lathe({{0.18F, 0.3F}, {0.32F, 0.6F}}, 8), .painter = plated(kGraphite, 16)});
  return model;
}

}  // namespace

Design station() {
  return {"station",
          {{.name = "plating",
            .specular = Color(0.5F),
            .emissive = Color(3),
            .maps = {.color = 1024, .normal = 512, .specular = 512, .emissive = 1024, .finish = 512}},
           {.name = "solar_cells",
            .specular = {0.35F, 0.45F, 0.7F},
            .shininess = 50,
            .mirror = 0.2F,
            .maps = {.color = 1024}},
           {.name = "lamp", .emissive = {9, 7, 4}},
           {.name = "warning_light", .color = Color(0), .emissive = {7, 0.1F, 0.06F}}},
          {hub(), wheel(), beacon()}};
}

}  // namespace orrery::kit
