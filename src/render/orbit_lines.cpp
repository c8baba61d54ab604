#include "render/orbit_lines.hpp"

#include <algorithm>

#include "world/motion/kepler.hpp"

namespace orrery {
namespace {

/// In a crowded scene only so many orbits are drawn, besides the selected one.
constexpr int kMostOrbits = 48;
constexpr float kOpacity = 0.14F;
constexpr float kSelectedOpacity = 0.45F;

std::vector<glm::vec4> lineOf(const Shot& shot, ObjectIndex body, const Ball& orbit, float opacity) {
  const Ball ball = shot.ballOf(body);
  const int count = std::clamp(static_cast<int>(7 * std::sqrt(shot.view.pixelRadius(orbit))), 24, 256);
  std::vector<glm::vec4> line;
  for (const glm::dvec3& offset : orbitPoints(*shot.scene.objects[body].orbit, shot.frame.time, count)) {
    const glm::vec3 point = orbit.center + glm::vec3(offset);
    const float around = static_cast<float>(line.size()) / static_cast<float>(count);
    // The line stops short of its body, and of the eye, where it would slash across the picture.
    const float clear = glm::smoothstep(1.5F, 4.0F, glm::distance(point, ball.center) / ball.radius) *
                        glm::smoothstep(0.3F, 1.0F, glm::length(point) / orbit.radius);
    line.emplace_back(point, opacity * clear * glm::mix(0.15F, 1.0F, around * around));
  }
  return line;
}

}  // namespace

void OrbitLines::draw(const Shot& shot) {
  if (!shot.settings.on(Switch::Orbits)) return;
  shot.setView(shader_.use());
  gl::apply(kTranslucent);
  int drawn = 0;
  for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
    const Object& object = shot.scene.objects[i];
    const bool selected = shot.frame.selection == Selection(i);
    if (!object.orbit || (drawn >= kMostOrbits && !selected)) continue;
    const glm::vec3 focus =
        object.parent ? shot.frame.objects[*object.parent].position : glm::vec3(-shot.frame.camera.eye);
    const Ball orbit{focus, static_cast<float>(object.orbit->distance * (1 + object.orbit->eccentricity))};
    if (!shot.sees(orbit) || shot.view.pixelRadius(orbit) < 6) continue;

    const std::vector<glm::vec4> line = lineOf(shot, i, orbit, selected ? kSelectedOpacity : kOpacity);
    line_.setVertices<glm::vec4>(line, {{.location = 0, .components = 4}});
    line_.draw(gl::Primitive::LineLoop, {.count = line.size()});
    ++drawn;
  }
}

}  // namespace orrery
