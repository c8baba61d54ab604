#include "app/live/drag.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "assets/error.hpp"
#include "world/geometry.hpp"
#include "world/motion/kepler.hpp"

namespace orrery {
namespace {

std::optional<ObjectIndex> parentIndex(const Scene& scene, const Listing& thing) {
  return thing.parent.empty() ? std::nullopt : scene.find(thing.parent);
}

PlacedObject placeOf(std::optional<ObjectIndex> object, const World& world) {
  return object ? world.placedObjects().at(*object) : PlacedObject{.position = -world.frame().camera.eye};
}

}  // namespace

std::optional<glm::dvec3> offsetOf(const Draft& draft, const Listing& thing, const World& world) {
  if (!thing.index) return std::nullopt;
  if (thing.isObject()) return placeOf(thing.index, world).position;
  if (thing.list == "belt") {
    if (!std::holds_alternative<AsteroidId>(world.selection())) return std::nullopt;
    return world.positionOf(world.selection()) - world.frame().camera.eye;
  }
  const Light& light = draft.scene.lights[*thing.index];
  if (light.kind == LightKind::Directional) return std::nullopt;
  const PlacedObject parent = placeOf(light.parent, world);
  return parent.position + parent.rotation * glm::vec3(light.position) * parent.scale;
}

Drag::Drag(const Draft& draft, const Listing& thing, const World& world, Size picture)
    : text_(draft.text), path_(thing.path()), time_(world.time()), viewOrientation_(world.frame().camera.orientation) {
  const Scene& scene = draft.scene;
  const std::optional<glm::dvec3> offset = offsetOf(draft, thing, world);
  if (!offset)
    throw Error(thing.list == "belt" ? "Drag a belt by one of its asteroids" : "A directional light has no place");
  start_ = *offset;
  const double depth = glm::dot(start_, viewOrientation_ * kForward);
  if (depth <= 0) throw Error("The selection is behind you");
  pixel_ = 2 * depth * std::tan(glm::radians(world.frame().camera.fov) / 2) / picture.y;

  const PlacedObject parent = placeOf(parentIndex(scene, thing), world);
  parentPosition_ = parent.position;
  if (thing.list == "part" || thing.list == "light") localFromWorld_ = glm::transpose(parent.rotation) / parent.scale;

  const std::size_t index = thing.index.value();
  if (thing.list == "belt") {
    place_ = scene.belts[index];
  } else if (thing.list == "light") {
    place_ = scene.lights[index].position;
  } else if (scene.player && scene.player->ship == index) {
    throw Error("Your own ship goes where you fly it; its position is only where it starts");
  } else if (const Object& object = scene.objects[index]; object.orbit) {
    place_ = *object.orbit;
  } else if (object.route) {
    place_ = *object.route;
  } else {
    place_ = object.position;
  }
}

glm::dvec3 Drag::acrossView(glm::dvec2 pixels) const {
  return viewOrientation_ * glm::dvec3{pixels.x, -pixels.y, 0} * pixel_;
}

std::optional<glm::dvec3> Drag::withinPlane(glm::dvec2 pixels, const glm::dvec3& normal) const {
  // A ray meets a plane that is seen edge on too far away to be of use.
  constexpr double kLeastSine = 0.1;
  const glm::dvec3 ray = start_ + acrossView(pixels);
  const double height = glm::dot(start_, normal);
  if (std::abs(height) < kLeastSine * glm::length(start_))
    return ray - start_ - normal * glm::dot(ray - start_, normal);
  const double descent = glm::dot(ray, normal) / height;
  return descent > kLeastSine ? std::optional(ray / descent - start_) : std::nullopt;
}

TomlText Drag::withOrbit(const Orbit& orbit, glm::dvec2 pixels) const {
  Orbit circle{.inclination = orbit.inclination, .node = orbit.node, .periapsis = orbit.periapsis};
  const glm::dvec3 toPeriapsis = orbitPosition(circle, 0);
  circle.phase = 90;
  const glm::dvec3 ahead = orbitPosition(circle, 0);
  const std::optional<glm::dvec3> move = withinPlane(pixels, glm::cross(toPeriapsis, ahead));
  if (!move) return text_;

  // Kepler's equation the easy way round: from the true anomaly, through the eccentric one, to the mean one.
  const glm::dvec3 point = orbitPosition(orbit, time_) + *move;
  const double e = orbit.eccentricity;
  const double trueAnomaly = std::atan2(glm::dot(point, ahead), glm::dot(point, toPeriapsis));
  const double eccentric = std::atan2(std::sqrt(1 - e * e) * std::sin(trueAnomaly), e + std::cos(trueAnomaly));
  const double distance = glm::length(point) / (1 - e * std::cos(eccentric));
  const double phase =
      glm::mod(glm::degrees(eccentric - e * std::sin(eccentric) - angleAt(time_, orbit.period)), 360.0);
  const double degreesPerPixel = glm::degrees(pixel_ / std::max(distance, pixel_));
  return text_.with(path_ / "orbit" / "distance", numbersLiteral(std::array{rounded(distance, pixel_, 1)}))
      .with(path_ / "orbit" / "phase", numbersLiteral(std::array{rounded(phase, degreesPerPixel, 1)}));
}

TomlText Drag::withBelt(const Belt& belt, glm::dvec2 pixels) const {
  const std::optional<glm::dvec3> move = withinPlane(pixels, glm::angleAxis(glm::radians(belt.tilt), kRight) * kUp);
  if (!move) return text_;
  const double outward = glm::distance(start_ + *move, parentPosition_) - glm::distance(start_, parentPosition_);
  const double distance = std::max(rounded(belt.distance + outward, pixel_, 1), belt.width / 2);
  return text_.with(path_ / "distance", numbersLiteral(std::array{distance}));
}

std::string Drag::pointLiteral(const glm::dvec3& point) const {
  const double step = pixel_ * glm::length(localFromWorld_[0]);
  return numbersLiteral(std::array{rounded(point.x, step, 1), rounded(point.y, step, 1), rounded(point.z, step, 1)});
}

TomlText Drag::movedBy(glm::dvec2 pixels) const {
  if (const auto* orbit = std::get_if<Orbit>(&place_)) return withOrbit(*orbit, pixels);
  if (const auto* belt = std::get_if<Belt>(&place_)) return withBelt(*belt, pixels);
  const glm::dvec3 move = localFromWorld_ * acrossView(pixels);
  if (const auto* position = std::get_if<glm::dvec3>(&place_))
    return text_.with(path_ / "position", pointLiteral(*position + move));
  std::vector<std::string> points;
  for (const glm::dvec3& point : std::get<Route>(place_).points) points.push_back(pointLiteral(point + move));
  return text_.with(path_ / "route" / "points", fmt::format("[{}]", fmt::join(points, ", ")));
}

}  // namespace orrery
