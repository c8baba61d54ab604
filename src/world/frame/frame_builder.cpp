#include "world/frame/frame_builder.hpp"

#include <algorithm>

#include "world/frame/particles.hpp"

namespace orrery {
namespace {

/// The share of a blink's period that its flash takes to fade, and what is left of the light in between.
constexpr double kFlashWidth = 0.09;
constexpr double kBetweenFlashes = 0.04;
constexpr double kShieldSeconds = 0.6;

void placeObjects(Frame& frame, const SceneGraph& graph, const std::vector<Pose>& poses) {
  frame.objects.reserve(poses.size());
  for (ObjectIndex i = 0; i < poses.size(); ++i) {
    const Object& object = graph.scene().objects[i];
    frame.objects.push_back({.position = poses[i].position - frame.camera.eye,
                             .rotation = glm::mat3_cast(poses[i].rotation),
                             .scale = static_cast<float>(poses[i].scale),
                             .reach = static_cast<float>(graph.reach(i)),
                             .throttle = object.kind == ObjectKind::Ship && object.route ? 1.0F : 0.0F});
  }
}

void placeShip(Frame& frame, const Scene& scene, const Ship& ship) {
  PlacedObject& placed = frame.objects[ship.player().ship];
  placed.throttle = static_cast<float>(ship.throttle());
  for (const Impact& impact : ship.impacts()) {
    const auto flash = static_cast<float>(impact.strength * (1 - ramp(0, kShieldSeconds, impact.age)));
    placed.shield = std::max(placed.shield, flash);
    const Object* other = selectedObject(scene, impact.other);
    if (other && other->kind == ObjectKind::Ship) frame.objects[std::get<ObjectIndex>(impact.other)].shield = flash;
    addSparks(frame, impact, placed.position, placed.reach);
  }
}

double blinking(const Light& light, double time) {
  if (!light.blink) return 1;
  const double fromFlash = angleAt(time, *light.blink) / kTurn / kFlashWidth;
  return glm::mix(kBetweenFlashes, 1.0, std::exp(-fromFlash * fromFlash));
}

std::optional<ObjectIndex> bodyCenteredOn(const glm::dvec3& point, const Scene& scene, const std::vector<Pose>& poses) {
  for (ObjectIndex i = 0; i < poses.size(); ++i) {
    const glm::dvec3 offset = poses[i].position - point;
    const double tolerance = scene.objects[i].radius / 1000;
    if (glm::dot(offset, offset) < tolerance * tolerance && scene.objects[i].kind == ObjectKind::Body) return i;
  }
  return std::nullopt;
}

void placeLights(Frame& frame, const Scene& scene, const std::vector<Pose>& poses) {
  for (const Light& light : scene.lights) {
    const Pose parent = light.parent ? poses[*light.parent] : Pose{};
    const glm::dvec3 position = parent.worldFromLocal(light.position);
    frame.lights.push_back(
        {.position = position - frame.camera.eye,
         .direction = parent.rotation * unitOr(light.direction, kForward),
         .radiance = light.color * (light.intensity * static_cast<float>(blinking(light, frame.time))),
         .star = light.kind == LightKind::Point ? bodyCenteredOn(position, scene, poses) : std::nullopt});
  }
}

/// To the first surface straight ahead, else to the nearest one.
double distanceAhead(const Camera& camera, const Surroundings& around) {
  if (around.solids().empty()) return 10 * around.unit();
  const glm::dvec3 forward = camera.orientation * kForward;
  std::optional<double> first;
  for (const Obstacle& solid : around.solids()) {
    const glm::dvec3 offset = solid.to - camera.eye;
    const double along = glm::dot(offset, forward);
    const double halfChordSquared = solid.radius * solid.radius - glm::dot(offset, offset) + along * along;
    if (along <= 0 || halfChordSquared < 0) continue;
    const double entry = along - std::sqrt(halfChordSquared);
    const double distance = entry > 0 ? entry : along;
    first = std::min(distance, first.value_or(distance));
  }
  return first ? *first : around.gap(camera.eye);
}

double focusOf(const Simulation& simulation) {
  const Surroundings& around = simulation.around();
  const Camera& camera = simulation.rig().camera();
  if (!isNothing(simulation.selection())) return glm::distance(camera.eye, around.position(simulation.selection()));
  if (simulation.cameraMode() == CameraMode::Free && !simulation.tour()) return distanceAhead(camera, around);
  return glm::distance(camera.eye, simulation.framing().subject);
}

}  // namespace

Frame buildFrame(const Simulation& simulation, double time, double flicker) {
  const Surroundings& around = simulation.around();
  const SceneGraph& graph = around.graph();
  const Scene& scene = graph.scene();
  const Moment moment{time, around.now().player};
  const std::vector<Pose> poses = graph.poses(moment);

  Frame frame{.time = time,
              .camera = simulation.rig().camera(),
              .focus = static_cast<float>(std::max(focusOf(simulation), 1e-6)),
              .selection = simulation.selection()};
  placeObjects(frame, graph, poses);
  if (simulation.ship()) placeShip(frame, scene, *simulation.ship());
  placeLights(frame, scene, poses);
  for (std::size_t belt = 0; belt < scene.belts.size(); ++belt) {
    frame.belts.push_back({graph.asteroids(belt), graph.beltCenter(belt, moment) - frame.camera.eye});
  }
  addExhaust(frame, scene, flicker);
  if (simulation.cameraMode() != CameraMode::Target && !simulation.rig().inTransition()) {
    addDust(frame, {scene.dust, around.unit(), simulation.rig().traveled(), simulation.velocity()});
  }
  return frame;
}

}  // namespace orrery
