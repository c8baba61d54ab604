#include "models/fighter_paint.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "models/fittings.hpp"

namespace orrery::kit::livery {
namespace {

constexpr float kStainSize = 0.3F;

/// Seen from above, the same on both sides: (distance from the center line, z).
vec2 plan(const Brush& brush) { return {std::abs(brush.spot.position.x), brush.spot.position.z}; }

/// Seen from the side: (z, y).
vec2 side(const Brush& brush) { return {brush.spot.position.z, brush.spot.position.y}; }

/// A shape in a color of its own, with a panel line around it.
void panel(Brush& brush, const Paint& paint, float shape) {
  brush.fill(paint, shape);
  brush.groove(shape);
}

/// Weathers, and adds the soot that thickens toward the engines.
void finish(Brush& brush) {
  const vec3 p = brush.spot.position;
  brush.weather(kStainSize);
  const float streaks = 0.6F + fbm(p * vec3(30, 30, 2), {.seed = 9, .octaves = 2});
  const float nearEngine = 1 - glm::smoothstep(0.1F, 0.48F, distance(plan(brush), {0.4F, 1.1F}));
  brush.soot(std::clamp(0.55F * streaks * nearEngine, 0.0F, 0.8F));
}

}  // namespace

void fuselage(Brush& brush) {
  const vec2 p = plan(brush);
  const bool above = brush.spot.normal.y > 0;
  brush.fill(above ? kWhite : kGray);
  if (above) {
    brush.fill(kOrange, polygon(p, {{0, -1.08F}, {0.3F, -0.66F}, {0.3F, -0.52F}, {0, -0.94F}}));
    panel(brush, kGraphite,
          polygon(p, {{-1, -1.3F},
                      {0.03F, -1.3F},
                      {0.09F, -0.9F},
                      {0.16F, -0.55F},
                      {0.16F, -0.1F},
                      {0.3F, 0.1F},
                      {0.3F, 2},
                      {-1, 2}}));
    brush.vent(box(p, {0.165F, 0.3F}, {0.035F, 0.14F}, 0.01F), p.y, 0.03F);
    panel(brush, kGray, polygon(p, {{0.1F, 0.72F}, {0.3F, 0.62F}, {0.3F, 1.36F}, {-0.1F, 1.36F}, {-0.1F, 1.1F}}));
    brush.fill(kOrange, std::max(between(p.y - p.x, 1.24F, 1.28F), p.x - 0.06F));
    brush.vent(polygon(p, {{0.185F, -0.42F}, {0.21F, -0.4F}, {0.235F, -0.22F}, {0.19F, -0.24F}}), p.y, 0.028F);
  }
  panel(brush, kGraphite, p.y + 1.27F);
  brush.plates({p.x, p.y - 0.6F * p.x}, {0.22F, 0.42F}, 3);
  finish(brush);
}

void spine(Brush& brush) {
  const vec2 p = plan(brush);
  brush.fill(kWhite);
  panel(brush, kGraphite, p.y + 0.15F);
  brush.fill(kOrange, std::max(p.x - 0.03F, between(p.y, -0.08F, 0.52F)));
  brush.fill(kGraphite, 1.08F - p.y + p.x);
  brush.fill(kGray, std::max(0.085F - p.x, 0.2F - p.y));
  brush.plates({p.x + 0.5F, p.y - p.x}, {0.2F, 0.5F}, 7, 0.5F);
  for (const float z : {-0.08F, 0.2F, 0.52F, 1.08F}) brush.groove(p.y - z - p.x);
  brush.vent(box(p, {0, 0.72F}, {0.04F, 0.12F}, 0.01F), p.y, 0.035F);
  brush.groove(distance(p, {0, 0.07F}) - 0.05F);
  finish(brush);
}

void cowl(Brush& brush) {
  const vec2 p = plan(brush);
  if (brush.spot.row < 2 || brush.spot.row > 6) return brush.fill(kBlack);
  brush.fill(kWhite);
  panel(brush, kGraphite, brush.spot.position.y + 0.035F);
  panel(brush, kGraphite, p.y + 0.9F * brush.spot.position.y + 0.15F);
  panel(brush, kGray,
        polygon(p, {{0, 0.02F}, {0.24F, 0.02F}, {0.29F, 0.16F}, {0.29F, 0.66F}, {0.44F, 0.66F}, {0.44F, 1}, {0, 1}}));
  brush.fill(kOrange, std::max(between(p.y + 0.9F * brush.spot.position.y, 0.02F, 0.11F), -brush.spot.position.y));
  if (brush.spot.row == 6) brush.fill(kGraphite);
  brush.plates(brush.spot.unrolled, {0.3F, 0.45F}, 5);
  if (p.x > 0.5F) brush.vent(box(side(brush), {0.56F, 0.075F}, {0.12F, 0.022F}, 0.005F), p.y, 0.03F);
  finish(brush);
}

void scoop(Brush& brush) {
  const vec2 p = plan(brush);
  brush.fill(kGraphite);
  brush.vent(box(p, {0.365F, 0.42F}, {0.04F, 0.11F}, 0.008F), p.y, 0.036F);
  finish(brush);
}

void wing(Brush& brush) {
  const vec2 p = plan(brush);
  const vec3 at = brush.spot.position;
  const float fromLeadingEdge = stroke(p, {{0.2F, -0.62F}, {0.66F, 0.02F}, {1.16F, 0.56F}});
  brush.fill(brush.spot.normal.y > 0 ? kWhite : kGray);
  brush.fill(kOrange, between(p.x - 0.12F * p.y, 0.87F, 0.99F));
  brush.fill(kOrange, between(p.x - 0.12F * p.y, 0.835F, 0.852F));
  panel(brush, kGraphite, fromLeadingEdge - 0.065F);
  panel(brush, kGray, polygon(p, {{0.4F, 0.2F}, {0.6F, 0.2F}, {0.655F, 0.27F}, {0.655F, 1.2F}, {0.4F, 1.2F}}));
  if (brush.spot.normal.y > 0) {
    const float number = 0.135F * (numerals(vec2(at.x - 0.685F, 0.655F - at.z) / 0.125F, "07") - 0.09F);
    brush.fill(kGraphite, std::min(number, 0.088F * badge(vec2(at.x + 0.78F, 0.56F - at.z) / 0.088F)));
  }
  brush.plates({p.x, p.y - 0.3F * p.x}, {0.33F, 0.4F}, 11);
  finish(brush);
}

void flap(Brush& brush) {
  const vec2 p = plan(brush);
  brush.fill(kGray);
  brush.fill(kOrange, between(p.x - 0.12F * p.y, 0.87F, 0.99F));
  panel(brush, kGraphite, 0.87F + 0.05F * p.x - p.y);
  finish(brush);
}

void fin(Brush& brush) {
  const vec2 p = side(brush);
  brush.fill(kWhite);
  brush.fill(kOrange, 0.42F - p.y);
  brush.fill(kOrange, between(p.y, 0.39F, 0.403F));
  panel(brush, kGraphite, stroke(p, {{0.2F, 0.12F}, {0.56F, 0.23F}, {0.98F, 0.56F}}) - 0.04F);
  panel(brush, kGray, polygon(p, {{0.86F, 0.2F}, {1.2F, 0.2F}, {1.3F, 0.375F}, {0.98F, 0.375F}}));
  brush.plates({p.x - 0.7F * p.y, p.y}, {0.4F, 0.3F}, 17, 0.8F);
  finish(brush);
}

void canard(Brush& brush) {
  const vec2 p = plan(brush);
  brush.fill(kWhite);
  brush.fill(kOrange, 0.3F - p.x);
  panel(brush, kGraphite, stroke(p, {{0.12F, -1.02F}, {0.36F, -0.76F}}) - 0.03F);
  finish(brush);
}

void winglet(Brush& brush) {
  brush.fill(kGray);
  panel(brush, kWhite, brush.spot.position.y + 0.17F);
  brush.fill(kOrange, brush.spot.position.y + 0.25F);
  finish(brush);
}

void pipe(Brush& brush) { brush.fill(brush.spot.row == 3 ? kOrange : metal({0.3F, 0.3F, 0.3F})); }

void glowStrip(Brush& brush) { brush.light({0.05F, 0.2F, 0.5F}); }

void pod(Brush& brush) {
  const float z = brush.spot.position.z;
  brush.fill(kSteel);
  brush.fill(kGraphite, 0.3F - z);
  panel(brush, kWhite, between(z, 0.48F, 0.86F));
  brush.groove(z - 0.66F);
  finish(brush);
}

void trim(Brush& brush) {
  brush.fill(kGraphite);
  brush.plates(brush.spot.unrolled, {0.3F, 0.3F}, 23, 0.7F);
  finish(brush);
}

void engine(Brush& brush) {
  if (brush.spot.row == 0) return paintMachinery(brush, 0.024F);
  brush.fill(brush.spot.row < 4 ? metal({0.34F, 0.33F, 0.32F}) : kBlack);
  brush.groove(every(brush.spot.unrolled.x, 0.09F));
}

// Hot titanium takes on colors: straw, then bronze, then blue at the lip.
void petal(Brush& brush) {
  const vec3 p = brush.spot.position;
  const float heat = glm::smoothstep(-0.2F, 0.0F, p.z + 0.03F * noise(p * vec3(70, 70, 8), 4));
  const Color warm = mix(Color(0.2F, 0.2F, 0.2F), Color(0.16F, 0.125F, 0.095F), glm::smoothstep(0.1F, 0.55F, heat));
  brush.fill(metal(mix(warm, Color(0.07F, 0.08F, 0.115F), glm::smoothstep(0.55F, 1.0F, heat))));
  const float actuator = box({p.x, p.z}, {0, -0.17F}, {0.009F, 0.06F});
  brush.fill(kGraphite, actuator);
  brush.raise(actuator, 2);
}

}  // namespace orrery::kit::livery
