#include "render/planet_rings.hpp"

#include <glm/gtc/constants.hpp>

#include "render/body_uniforms.hpp"
#include "render/ids.hpp"
#include "render/lighting.hpp"

namespace orrery {
namespace {

constexpr int kSegments = 32;

/// Absent if the body has no rings in view.
std::optional<Ball> ringsInView(const Shot& shot, ObjectIndex body) {
  const std::optional<Rings>& rings = shot.scene.objects[body].rings;
  if (!rings) return {};
  Ball ball = shot.ballOf(body);
  ball.radius *= rings->outer;
  return shot.sees(ball) ? std::optional(ball) : std::nullopt;
}

/// How many segments, to each side of the band's farthest point, lie wholly behind the planet.
int hiddenSegments(const Shot& shot, ObjectIndex body) {
  const Object& object = shot.scene.objects[body];
  const Ball planet = shot.ballOf(body);
  if (object.material.transparent() || planet.gap() <= 0 || !shot.settings.on(Switch::Culling)) return 0;
  // In radii of the planet, with the rings level and the planet straight ahead.
  const float distance = glm::length(planet.center) / planet.radius;
  const float up = glm::dot(shot.frame.objects[body].rotation[1], planet.center) / planet.radius;
  const glm::vec3 center(0, up, std::sqrt(std::max(distance * distance - up * up, 0.0F)));
  const float step = glm::two_pi<float>() / kSegments;
  const auto hidden = [&](int corner, float radius) {
    const float angle = step * static_cast<float>(corner);
    const glm::vec3 ray = glm::normalize(center + radius * glm::vec3(std::sin(angle), 0, std::cos(angle)));
    return glm::length(glm::cross(center, ray)) < 0.99F;
  };
  int corners = 0;
  while (corners <= kSegments / 4 && hidden(corners, object.rings->inner) &&
         hidden(corners, object.rings->outer / std::cos(step / 2))) {
    ++corners;
  }
  return std::max(corners - 1, 0);
}

/// Of the band, which begins at one side of the planet and passes behind it first.
gl::Run segments(int first, int count) {
  return {.first = 2 * static_cast<std::size_t>(first), .count = gl::stripOf(count).count};
}

}  // namespace

void PlanetRings::draw(const Shot& shot, ObjectIndex body, Half half) {
  const std::optional<Ball> ball = ringsInView(shot, body);
  if (!ball) return;
  const Lighting lighting(shot, {.ball = *ball});
  const gl::Program& program = shader_.use(lighting.defines());
  lighting.set(program);
  gl::apply(kTranslucent);
  if (half == Half::InFront) return drawBand(shot, body, program, segments(kSegments / 2, kSegments / 2));
  const int shown = kSegments / 4 - hiddenSegments(shot, body);
  drawBand(shot, body, program, segments(0, shown));
  drawBand(shot, body, program, segments(kSegments / 2 - shown, shown));
}

void PlanetRings::drawId(const Shot& shot, ObjectIndex body) {
  if (!ringsInView(shot, body)) return;
  const gl::Program& program = flat_.use();
  program.set("objectId", idOf(shot.scene, body));
  gl::apply({.clampDepth = true, .wireframe = shot.solid.wireframe});
  drawBand(shot, body, program, gl::stripOf(kSegments));
}

void PlanetRings::drawBand(const Shot& shot, ObjectIndex body, const gl::Program& program, gl::Run run) const {
  shot.setView(program);
  setBody(program, shot, body, textures_);
  program.set("segments", kSegments);
  strip_.draw(gl::Primitive::TriangleStrip, run);
}

}  // namespace orrery
