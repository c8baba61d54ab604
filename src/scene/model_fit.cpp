#include "scene/model_fit.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/mat3x3.hpp>
#include <limits>

#include "assets/model/mesh_measures.hpp"

namespace orrery {
namespace {

glm::vec3 directionOf(Axis axis) {
  glm::vec3 direction(0);
  direction[static_cast<int>(axis) / 2] = static_cast<int>(axis) % 2 == 0 ? 1 : -1;
  return direction;
}

glm::mat3 turnToFace(ModelAxes axes) {
  if (parallel(axes.forward, axes.up)) axes.up = usualUp(axes.forward);
  const glm::vec3 forward = directionOf(axes.forward);
  const glm::vec3 up = directionOf(axes.up);
  return glm::transpose(glm::mat3(glm::cross(forward, up), up, -forward));
}

/// Half the size of a ship's bounding box, in its own coordinates. Never zero, so that a stretch can be undone.
glm::dvec3 halfExtent(const Object& ship) {
  const Bounds& bounds = ship.model->bounds;
  const glm::dvec3 extent = glm::abs(glm::mat3(objectFromModel(ship)) * (bounds.high - bounds.low));
  return glm::max(extent / 2.0, ship.radius / 50);
}

/// Carries points from one hull to another. Between nose and stern they are stretched; beyond, they keep their
/// distance.
struct Refit {
  glm::dvec3 oldHalf;
  double oldStern;
  glm::dvec3 newHalf;

  glm::dvec3 operator()(const glm::dvec3& point) const {
    const double along = std::clamp(point.z, -oldHalf.z, oldStern);
    const double share = (along + oldHalf.z) / (oldStern + oldHalf.z);
    return {point.x * newHalf.x / oldHalf.x, point.y * newHalf.y / oldHalf.y,
            (2 * share - 1) * newHalf.z + point.z - along};
  }
};

/// The rearmost nozzle counts as the stern, so that it lands on the new hull's end rather than inside it.
double sternOf(const Object& ship) {
  double stern = 0;
  for (const Engine& engine : ship.engines) stern = std::max<double>(stern, engine.position.z);
  return stern > 0 ? stern : halfExtent(ship).z;
}

/// The point of a ship's hull that is nearest to `point`, in the ship's coordinates, if a step along the ship counts
/// `lengthwise` times as far as one across it.
glm::dvec3 nearestOnHull(const Object& ship, const glm::dvec3& point, double lengthwise = 1) {
  const glm::dmat4 shipFromModel = objectFromModel(ship);
  const glm::dvec3 weights(1, 1, lengthwise);
  glm::dvec3 nearest(std::numeric_limits<float>::max());
  for (const Surface& surface : ship.model->surfaces) {
    const Triangles shape{surface.mesh.vertices, surface.mesh.levels[0].indices};
    const auto corner = [&](std::size_t i) {
      return (glm::dvec3(shipFromModel * glm::dvec4(shape.corner(i), 1)) - point) * weights;
    };
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
      const glm::dvec3 offset = nearestToOrigin(corner(i), corner(i + 1), corner(i + 2));
      if (glm::length(offset) < glm::length(nearest)) nearest = offset;
    }
  }
  return point + nearest / weights;
}

/// An engine would rather move sideways than forward, where the hull behind it would stand in its exhaust.
glm::dvec3 seatForEngine(const Object& ship, const glm::dvec3& point) {
  const glm::dvec3 seat = nearestOnHull(ship, point, 2);
  return glm::distance(seat, point) < ship.radius / 40 ? point : seat;
}

/// Just off the hull, which would hide half of the halo.
glm::dvec3 seatForLamp(const Object& ship, const glm::dvec3& point, double halo) {
  const glm::dvec3 seat = nearestOnHull(ship, point);
  return glm::mix(seat, point, halo / std::max(glm::distance(seat, point), halo));
}

bool touches(const Object& ship, const Object& part) {
  const Bounds& bounds = part.model->bounds;
  const double reach = part.scale * (glm::length(bounds.center()) + bounds.radius);
  return glm::distance(nearestOnHull(ship, part.position), part.position) <= reach;
}

/// True also for a copy of the file.
bool isSameShape(const Model& a, const Model& b) {
  return a.bounds.low == b.bounds.low && a.bounds.high == b.bounds.high && a.triangles() == b.triangles();
}

/// Takes away the shapes of a part and of all that it carries. The entries stay, since other things hold their indices.
void strip(Scene& scene, ObjectIndex part) {
  std::vector<bool> isStripped(scene.objects.size());
  for (ObjectIndex i = part; i < scene.objects.size(); ++i) {
    Object& object = scene.objects[i];
    isStripped[i] = i == part || (object.kind == ObjectKind::Part && object.parent && isStripped[*object.parent]);
    if (isStripped[i]) object.model.reset();
  }
}

/// Where the camera would start, or else outside everything.
glm::dvec3 clearPlace(const Scene& scene) {
  if (scene.camera.eye) return *scene.camera.eye;
  double reach = 0;
  for (const Object& object : scene.objects) reach = std::max(reach, glm::length(object.position) + 4 * object.radius);
  return {0, 0, reach};
}

void addPlayer(Scene& scene, std::shared_ptr<const Model> model, ModelAxes axes) {
  Object ship{
      .name = "Ship", .kind = ObjectKind::Ship, .position = clearPlace(scene), .model = std::move(model), .axes = axes};
  for (int number = 2; scene.find(ship.name); ++number) ship.name = "Ship " + std::to_string(number);
  ship.engines.push_back({.position = seatForEngine(ship, {0, 0, halfExtent(ship).z})});
  scene.player = Player{.ship = scene.objects.size()};
  scene.camera.mode = CameraMode::Chase;
  scene.objects.push_back(std::move(ship));
}

}  // namespace

glm::mat4 objectFromModel(const Object& object) {
  const glm::mat4 turn(turnToFace(object.axes));
  if (object.kind == ObjectKind::Part || !object.model) return turn;
  const Bounds& bounds = object.model->bounds;
  return glm::translate(glm::scale(turn, glm::vec3(static_cast<float>(object.radius / bounds.radius))),
                        -bounds.center());
}

void replacePlayerModel(Scene& scene, std::shared_ptr<const Model> model, ModelAxes axes) {
  if (!scene.player) return addPlayer(scene, std::move(model), axes);
  const ObjectIndex index = scene.player->ship;
  Object& ship = scene.objects[index];
  Refit refit{.oldHalf = halfExtent(ship), .oldStern = sternOf(ship)};
  const bool stillFits =
      isSameShape(*model, *ship.model) && axes.forward == ship.axes.forward && axes.up == ship.axes.up;
  const Path stockFolder = ship.model->path.parent_path();
  // The scene's colors and maps were meant for the old model.
  if (model->path != ship.model->path) ship.material = {};
  ship.model = std::move(model);
  ship.axes = axes;
  if (stillFits) return;
  refit.newHalf = halfExtent(ship);

  for (Engine& engine : ship.engines) engine.position = seatForEngine(ship, refit(engine.position));
  for (ObjectIndex i = index + 1; i < scene.objects.size(); ++i) {
    Object& part = scene.objects[i];
    if (part.kind != ObjectKind::Part || part.parent != index) continue;
    part.position = refit(part.position);
    if (part.model && part.model->path.parent_path() == stockFolder && !touches(ship, part)) strip(scene, i);
  }
  for (Light& light : scene.lights) {
    if (light.parent != index) continue;
    light.position = refit(light.position);
    if (light.glow > 0) light.position = seatForLamp(ship, light.position, light.glow / 2);
  }
}

}  // namespace orrery
