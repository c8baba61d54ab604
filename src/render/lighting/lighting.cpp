#include "render/lighting/lighting.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "gl/workarounds.hpp"

namespace orrery {
namespace {

constexpr std::size_t kRowsPerLight = 4;
constexpr int kMostUnrolledLights = 5;
constexpr int kMostUnrolledEclipses = 4;
/// A lone planet; a planet under a star and a fill light; a ship with its lamps.
constexpr std::array<LightSlots, 3> kUnrolledSizes{{{1, 0}, {2, 2}, {kMostUnrolledLights, 2}}};

using LightRows = std::array<glm::vec4, kRowsPerLight>;

/// Fills a slot, or a list that would be empty.
constexpr LightRows kBlackLight{{{0, 1, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 1}, {0, 0, 0, 0}}};
constexpr glm::vec4 kNoEclipser(0, -1e9F, 0, 0);

bool inCone(const FrameLight& light, const BoundingSphere& sphere) {
  const glm::vec3 offset = sphere.center - light.position;
  const float distance = glm::length(offset);
  if (distance <= sphere.radius) return true;
  const float angle = std::acos(std::clamp(glm::dot(offset, light.direction) / distance, -1.0F, 1.0F));
  return angle < glm::radians(light.cone.y) + std::asin(sphere.radius / distance);
}

/// After attenuation, at the nearest point of the receiver. Blinking does not count, so the key light stays the same.
float strengthOn(const FrameLight& light, const Receiver& receiver) {
  if (reachesEverywhere(light)) return light.strength;
  const float gap = glm::distance(light.position, receiver.bounds.center) - receiver.bounds.radius;
  const float share = light.range ? std::max(gap, 0.0F) / *light.range : 0;
  if (share >= 1 || (light.kind == LightKind::Spot && !inCone(light, receiver.bounds))) return 0;
  if (receiver.reachedBy && !receiver.reachedBy(light)) return 0;
  return light.strength * (1 - share * share) * (1 - share * share);
}

/// As `struct Light` in shaders/lighting/light.glsl has them.
LightRows rowsOf(const FrameLight& light) {
  const bool directional = light.kind == LightKind::Directional;
  LightRows rows = kBlackLight;
  rows[0] = directional ? glm::vec4(-light.direction, 0) : glm::vec4(light.position, 1);
  rows[1] = {light.radiance, light.range && !directional ? 1 / (*light.range * *light.range) : 0};
  if (light.kind == LightKind::Spot) {
    const glm::vec2 cosines = glm::cos(glm::radians(light.cone));
    rows[2] = glm::vec4(-light.direction, -cosines.y) / std::max(cosines.x - cosines.y, 1e-5F);
  }
  rows[3].x = discRadiusOf(light);
  return rows;
}

}  // namespace

std::vector<LightSlots> lightSlotsFor(const Frame& frame) {
  const auto everywhere = std::ranges::count_if(frame.lights, reachesEverywhere);
  std::vector<LightSlots> sizes;
  for (const LightSlots& size : kUnrolledSizes) {
    if (gl::workarounds().unrollLights && size.lights >= everywhere) sizes.push_back(size);
  }
  sizes.emplace_back();
  return sizes;
}

Lighting::Lighting(const Frame& frame, const Settings& settings, bool lit, std::optional<LightSlots> rehearsal)
    : frame_(frame),
      settings_(settings),
      active_(lit && !rehearsal),
      sizes_(lit && rehearsal ? std::vector{*rehearsal} : lightSlotsFor(frame)) {
  if (active_ && settings.on(Switch::Shadows)) eclipsers_ = Eclipsers(frame);
}

std::vector<const FrameLight*> Lighting::lightsReaching(const Receiver& receiver) const {
  std::vector<const FrameLight*> lights;
  if (!active_) return lights;
  std::pair<bool, float> keyRank(false, 0);
  for (const FrameLight& light : frame_.lights) {
    const float strength = strengthOn(light, receiver);
    if (strength <= 0) continue;
    lights.push_back(&light);
    if (const std::pair rank(light.shadows, strength); rank > keyRank) {
      keyRank = rank;
      std::swap(lights.front(), lights.back());
    }
  }
  return lights;
}

LightSet Lighting::gather(const Receiver& receiver) {
  const std::vector<const FrameLight*> lights = lightsReaching(receiver);
  LightSet set{.first = rows_.size(), .count = std::max(1, static_cast<int>(lights.size()))};
  if (!lights.empty() && lights.front()->shadows && settings_.on(Switch::Shadows)) set.shadowingKey = lights.front();
  if (lights.empty()) rows_.insert(rows_.end(), kBlackLight.begin(), kBlackLight.end());

  std::vector<BoundingSphere> spheres;
  std::size_t keyEclipses = 0;
  const std::size_t firstSphere = set.first + kRowsPerLight * lights.size();
  for (const FrameLight* light : lights) {
    LightRows rows = rowsOf(*light);
    // One that is switched off stays, black, so that the key light stays the same.
    if (!settings_.on(switchOf(light->kind))) rows[1] = glm::vec4(0);
    rows[3].y = static_cast<float>(firstSphere + spheres.size());
    if (light->shadows) eclipsers_.find(*light, receiver.bounds, receiver.self, spheres);
    rows[3].z = static_cast<float>(firstSphere + spheres.size());
    if (light == lights.front()) keyEclipses = spheres.size();
    rows_.insert(rows_.end(), rows.begin(), rows.end());
  }
  for (const BoundingSphere& sphere : spheres) rows_.push_back(sphere.packed());

  for (LightSlots size : sizes_) {
    if (receiver.eclipsedPerVertex && size.eclipses > 0) size.eclipses = kMostUnrolledEclipses;
    const bool fits = set.count <= size.lights && std::ssize(spheres) <= size.eclipses && keyEclipses == spheres.size();
    set.slots = size;
    if (fits) break;
  }
  needsTexture_ |= set.slots.lights == 0;
  return set;
}

void Lighting::upload() {
  if (!needsTexture_) return;
  rows_.resize(std::bit_ceil(rows_.size()));  // A driver may compile a program anew for a size that is no power of two.
  texture_ = gl::Texture::list(rows_);
}

void Lighting::set(const gl::Program& program, const LightSet& lights) const {
  program.set("ambientLight", frame_.ambient);
  if (lights.slots.lights > 0) return setUnrolled(program, lights);
  program.set("lightData", texture_, gl::Filter::Nearest);
  program.set("firstLight", static_cast<int>(lights.first));
  program.set("lightCount", lights.count);
}

void Lighting::setUnrolled(const gl::Program& program, const LightSet& lights) const {
  const auto column = [&](std::size_t row) {
    std::array<glm::vec4, kMostUnrolledLights> values{};
    values.fill(kBlackLight[row]);
    for (int i = 0; i < lights.count; ++i) values[i] = rows_[lights.first + kRowsPerLight * i + row];
    return values;
  };
  program.set("lightPositions", column(0));
  program.set("lightColors", column(1));
  program.set("lightCones", column(2));

  const glm::vec4& key = rows_[lights.first + 3];
  std::array<glm::vec4, kMostUnrolledEclipses> spheres{};
  spheres.fill(kNoEclipser);
  std::copy(rows_.begin() + std::lround(key.y), rows_.begin() + std::lround(key.z), spheres.begin());
  program.set("keyRadius", key.x);
  program.set("eclipsers", spheres);
}

}  // namespace orrery
