#include "render/lighting.hpp"

#include <algorithm>

namespace orrery {
namespace {

/// The sine of the radius of a directional light's disc, which is half a degree.
constexpr float kDirectionalDisc = 0.0087265F;

/// A receiver of fewer pixels than this looks for eclipses among only so many of the largest spheres, which bounds a
/// crowded scene.
constexpr float kTinyReceiver = 8;
constexpr std::size_t kEclipsersOfTiny = 64;

Switch switchOf(LightKind kind) {
  if (kind == LightKind::Directional) return Switch::DirectionalLights;
  return kind == LightKind::Point ? Switch::PointLights : Switch::SpotLights;
}

bool inCone(const Light& light, const PlacedLight& placed, const Ball& ball) {
  const glm::vec3 offset = ball.center - placed.position;
  const float distance = glm::length(offset);
  if (distance <= ball.radius) return true;
  const float angle = std::acos(std::clamp(glm::dot(offset, placed.direction) / distance, -1.0F, 1.0F));
  return angle < glm::radians(light.cone.y) + std::asin(ball.radius / distance);
}

/// At the nearest point of the receiver. Switches and blinking do not count, so neither changes the program in use.
float strengthOn(const Light& light, const PlacedLight& placed, const Receiver& receiver) {
  const float strength = luminance(light.color) * light.intensity;
  if (light.kind == LightKind::Directional) return strength;
  if (light.kind == LightKind::Spot && !inCone(light, placed, receiver.ball)) return 0;
  if (receiver.reachedBy && !receiver.reachedBy(light, placed)) return 0;
  if (!light.range) return strength;
  const float share =
      std::max(0.0F, glm::distance(placed.position, receiver.ball.center) - receiver.ball.radius) / *light.range;
  if (share >= 1) return 0;
  return strength * (1 - share * share) * (1 - share * share);
}

/// The key light first: the strongest that casts shadows. Then the strongest of the others, by kind,
/// so that the same few programs serve as lights come and go.
std::vector<std::size_t> chooseLights(const Shot& shot, const Receiver& receiver) {
  std::vector<std::size_t> chosen;
  std::vector<float> strengths;
  for (std::size_t i = 0; i < shot.scene.lights.size(); ++i) {
    strengths.push_back(strengthOn(shot.scene.lights[i], shot.frame.lights[i], receiver));
    if (strengths.back() > 0) chosen.push_back(i);
  }
  std::ranges::stable_sort(chosen, std::greater{}, [&](std::size_t i) { return strengths[i]; });
  const auto key = std::ranges::find_if(chosen, [&](std::size_t i) { return shot.scene.lights[i].shadows; });
  if (key != chosen.end()) std::rotate(chosen.begin(), key, key + 1);
  chosen.resize(std::min(chosen.size(), Lighting::kMostLights));
  if (!chosen.empty()) {
    std::stable_sort(chosen.begin() + 1, chosen.end(), [&](std::size_t a, std::size_t b) {
      return shot.scene.lights[a].kind < shot.scene.lights[b].kind;
    });
  }
  return chosen;
}

/// How large a sphere looms between a receiver and a light; 0 if its penumbra misses the receiver.
float eclipseWeight(const Ball& receiver, const glm::vec4& light, float lightRadius, const Ball& sphere) {
  const glm::vec3 toLight = glm::vec3(light) - light.w * receiver.center;
  const float lightDistance = std::max(glm::length(toLight), 1e-6F);
  const glm::vec3 offset = sphere.center - receiver.center;
  const float along = glm::dot(offset, toLight) / lightDistance;
  if (light.w == 0 || lightDistance > receiver.radius) {
    if (along < -receiver.radius || (light.w > 0 && along > lightDistance)) return 0;
    const float reach =
        receiver.radius + sphere.radius + 1.1F * (along + receiver.radius) * lightRadius / lightDistance;
    if (glm::length(offset - toLight * (along / lightDistance)) > reach) return 0;
  }
  return sphere.radius / std::max(glm::length(offset), sphere.radius);
}

std::size_t slotsKept(EclipseRoom room) {
  if (room == EclipseRoom::All) return Lighting::kMostEclipses;
  return room == EclipseRoom::Two ? 2 : 0;
}

}  // namespace

Color radianceOf(const Shot& shot, std::size_t light) {
  return shot.settings.on(switchOf(shot.scene.lights[light].kind)) ? shot.frame.lights[light].radiance : Color(0);
}

Lighting::Lighting(const Shot& shot, const Receiver& receiver)
    : ambient_(shot.scene.ambient), blinn_(shot.settings.on(Switch::Blinn)) {
  places_.front() = {0, 1, 0, 0};  // With no light at all, the shaders get a black one.
  eclipsers_.fill({0, -1e9F, 0, 0});
  if (shot.shading != Shading::Lit) return;

  const std::vector<std::size_t> chosen = chooseLights(shot, receiver);
  for (const std::size_t index : chosen) addLight(shot, index);
  findEclipses(shot, receiver, chosen);
  keyShadows_ = !chosen.empty() && shot.scene.lights[chosen.front()].shadows;
}

void Lighting::addLight(const Shot& shot, std::size_t index) {
  const Light& light = shot.scene.lights[index];
  const PlacedLight& placed = shot.frame.lights[index];
  const bool directional = light.kind == LightKind::Directional;
  places_[lights_] = directional ? glm::vec4(-placed.direction, 0) : glm::vec4(placed.position, 1);
  colors_[lights_] = {radianceOf(shot, index), light.range && !directional ? 1 / (*light.range * *light.range) : 0};
  if (!directional) placedBits_ |= 1 << lights_;
  if (colors_[lights_].w > 0) rangedBits_ |= 1 << lights_;
  if (light.kind == LightKind::Spot) {
    coneBits_ |= 1 << lights_;
    const glm::vec2 cosines = glm::cos(glm::radians(light.cone));
    cones_[lights_] = glm::vec4(-placed.direction, -cosines.y) / std::max(cosines.x - cosines.y, 1e-5F);
  }
  ++lights_;
}

void Lighting::findEclipses(const Shot& shot, const Receiver& receiver, std::span<const std::size_t> chosen) {
  struct Candidate {
    float weight;
    std::size_t slot;
    float lightRadius;
    Ball sphere;
  };
  std::vector<Candidate> candidates;
  std::size_t possible = 0;
  const auto& objects = shot.scene.objects;
  const bool tiny = shot.view.pixelRadius(receiver.ball) < kTinyReceiver;
  const auto searched = tiny ? shot.eclipsers.first(std::min(shot.eclipsers.size(), kEclipsersOfTiny)) : shot.eclipsers;
  for (std::size_t slot = 0; slot < chosen.size(); ++slot) {
    const Light& light = shot.scene.lights[chosen[slot]];
    if (!light.shadows) continue;
    const std::optional<ObjectIndex> star = shot.frame.lights[chosen[slot]].star;
    const float radius = light.kind == LightKind::Directional ? kDirectionalDisc : star ? shot.ballOf(*star).radius : 0;
    for (const ObjectIndex i : searched) {
      if (i == receiver.self || i == star || objects[i].material.opacity < 1) continue;
      ++possible;
      const Ball sphere = shot.ballOf(i);
      const float weight =
          eclipseWeight(receiver.ball, places_[slot], radius, sphere) * luminance(light.color) * light.intensity;
      if (weight > 0) candidates.push_back({weight, slot, radius, sphere});
    }
  }

  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::weight);
  const std::size_t count = std::min(candidates.size(), kMostEclipses);
  eclipseSlots_ = std::min(possible, std::max(slotsKept(receiver.room), count + count % 2));
  for (std::size_t i = 0; i < count; ++i) {
    const Candidate& candidate = candidates[i];
    eclipsedDigits_ |= static_cast<int>(candidate.slot << (4 * i));
    eclipsedRadii_[i] = candidate.lightRadius;
    // With shadows off the sphere shrinks to nothing, so that the switch needs no other programs.
    eclipsers_[i] = {candidate.sphere.center, shot.settings.on(Switch::Shadows) ? candidate.sphere.radius : 0};
  }
}

std::optional<glm::vec4> Lighting::shadowingKey() const {
  if (!keyShadows_) return {};
  return places_.front();
}

gl::Defines Lighting::defines() const {
  return {{"LIGHTS", std::max(static_cast<int>(lights_), 1)},
          {"PLACED", placedBits_},
          {"RANGED", rangedBits_},
          {"CONES", coneBits_},
          {"ECLIPSES", static_cast<int>(eclipseSlots_)},
          {"ECLIPSED", eclipsedDigits_}};
}

void Lighting::set(const gl::Program& program) const {
  const std::size_t lights = std::max<std::size_t>(lights_, 1);
  program.set("ambient", ambient_);
  program.set("blinn", blinn_ ? 1 : 0);
  program.set("lightPlace", std::span(places_).first(lights));
  program.set("lightColor", std::span(colors_).first(lights));
  program.set("lightCone", std::span(cones_).first(lights));
  program.set("eclipsedRadius", eclipsedRadii_);
  program.set("eclipser", eclipsers_);
}

}  // namespace orrery
