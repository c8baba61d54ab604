#include "world/support.hpp"

#include <algorithm>
#include <utility>

#include "scene/reader.hpp"
#include "world/models.hpp"

namespace orrery {

Scene sceneFromFile(const std::string& path) {
  Warnings warnings;
  return readScene(Path{ORRERY_SOURCE_DIR} / path, ORRERY_SOURCE_DIR, warnings);
}

const Scene& defaultScene() {
  static const Scene scene = sceneFromFile("scenes/default.toml");
  return scene;
}

Scene sceneWithShip() {
  Scene scene;
  scene.objects.push_back({.name = "Ship", .kind = ObjectKind::Ship, .engines = {{.position = {0, 0, 0.8}}}});
  scene.player = Player{.ship = 0, .speed = 40, .boost = 240};
  return scene;
}

ObjectIndex addBody(Scene& scene, Object body) {
  scene.objects.push_back(std::move(body));
  return scene.objects.size() - 1;
}

testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance) {
  if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "(" << actual.x << ", " << actual.y << ", " << actual.z << ") is not ("
                                     << expected.x << ", " << expected.y << ", " << expected.z << ")";
}

double angleBetween(const glm::dquat& a, const glm::dquat& b) {
  return glm::degrees(2 * std::acos(std::min(1.0, std::abs(glm::dot(a, b)))));
}

void run(World& world, double seconds, const Controls& controls, double fps, const std::function<void()>& each) {
  for (long frame = 0; frame < std::lround(seconds * fps) && !testing::Test::HasFatalFailure(); ++frame) {
    world.advance(1 / fps, controls);
    if (each) each();
  }
}

std::vector<Particle> particlesOf(const Frame& frame) {
  std::vector<Particle> all;
  for (const DrawItem& item : frame.items) {
    const auto* shape = std::get_if<ParticleShape>(&item.shape);
    if (shape) all.insert(all.end(), shape->particles.begin(), shape->particles.end());
  }
  return all;
}

testing::AssertionResult isClear(const Scene& scene, const World& world, const glm::dvec3& center, double radius,
                                 double leastAsteroid) {
  const Frame frame = world.frame();
  const std::vector<PlacedObject> objects = world.placedObjects();
  // A frame's positions are floats.
  const double slack = 1e-4 + 1e-6 * glm::length(center);
  if (!std::isfinite(glm::length(center + frame.camera.eye) + glm::length(frame.camera.orientation))) {
    return testing::AssertionFailure() << "not a number";
  }
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    const PlacedObject& object = objects[i];
    const bool itself = radius > 0 && i == scene.player->ship;
    if (itself || scene.objects[i].kind == ObjectKind::Part || scene.objects[i].model ||
        scene.objects[i].solid == false)
      continue;
    const double size = scene.objects[i].radius;
    if (glm::distance(center, glm::dvec3{object.position}) < size + radius - slack) {
      return testing::AssertionFailure() << "inside " << scene.objects[i].name << " at time " << frame.time;
    }
  }
  for (const DrawItem& item : frame.items) {
    const auto* shape = std::get_if<ModelShape>(&item.shape);
    const Object* owner = selectedObject(scene, item.subject);
    if (!shape || !owner || owner->solid == false || (radius > 0 && item.subject == frame.player)) continue;
    if (glm::distance(center, glm::dvec3{item.bounds.center}) > item.bounds.radius + radius) continue;
    const Proximity found = proximity(*shape->model, item.transform, center);
    if (found.distance < radius - slack || found.winding > 0.9) {
      return testing::AssertionFailure() << found.distance << " from the triangles of " << owner->name << ", winding "
                                         << found.winding << ", at time " << frame.time;
    }
  }
  std::optional<std::uint32_t> struck;
  for (const DrawItem& item : frame.items) {
    const auto* belt = std::get_if<BeltShape>(&item.shape);
    if (!belt) continue;
    belt->field->forEachWithin(center - belt->center, std::max(0.0, radius - slack), frame.time,
                               [&](const Asteroid& asteroid) {
                                 if (asteroid.radius > leastAsteroid) struck = asteroid.index;
                               });
  }
  if (struck) return testing::AssertionFailure() << "inside asteroid " << *struck << " at time " << frame.time;
  return testing::AssertionSuccess();
}

testing::AssertionResult shipIsClear(const Scene& scene, const World& world) {
  const PlacedObject ship = world.placedObjects()[scene.player->ship];
  return isClear(scene, world, ship.position, ship.reach, ship.reach / 4);
}

testing::AssertionResult eyeIsClear(const Scene& scene, const World& world) {
  return isClear(scene, world, glm::dvec3{0}, 0);
}

testing::AssertionResult JumpWatch::see(const Scene& scene, const World& world) {
  const Frame frame = world.frame();
  const std::vector<PlacedObject> objects = world.placedObjects();
  const Camera before = previous_.value_or(frame.camera);
  previous_ = frame.camera;
  const double step = glm::distance(before.eye, frame.camera.eye);
  const double stepBefore = std::exchange(step_, step);

  double nearest = 1e9;
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.owner(i) == i) nearest = std::min<double>(nearest, glm::length(objects[i].position));
  }
  const double turn = angleBetween(before.orientation, frame.camera.orientation);
  // A step may grow by half in a frame, and by whatever shifts the nearest thing by about six degrees.
  if (step <= 1.5 * stepBefore + 0.1 * nearest && turn < 8 && std::abs(before.fov - frame.camera.fov) < 1.5) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "a step of " << step << " after " << stepBefore << ", turning " << turn
                                     << " degrees, at time " << frame.time;
}

}  // namespace orrery
