#include "render/shadow_maps.hpp"

#include <algorithm>
#include <bit>
#include <glm/ext/matrix_transform.hpp>

#include "gl/context.hpp"
#include "gl/pass.hpp"
#include "render/lighting.hpp"

namespace orrery {
namespace {

/// On a model of a smaller radius in pixels, its own shadows cannot be made out.
constexpr float kSmallestShadowed = 20;
constexpr std::size_t kMostMaps = 4;
/// How far a surface is lifted before it looks itself up, in texels. Each map has as much of a margin, and one more.
constexpr float kLift = 2.5F;
constexpr float kDepthBias = 0.001F;

Ball reachOf(const Shot& shot, ObjectIndex owner) {
  return {shot.frame.objects[owner].position, shot.frame.objects[owner].reach};
}

/// Largest on screen first.
std::vector<ObjectIndex> ownersInView(const Shot& shot) {
  std::vector<ObjectIndex> owners;
  for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
    if (!shot.scene.objects[i].model) continue;
    const ObjectIndex owner = shot.scene.owner(i);
    const Ball reach = reachOf(shot, owner);
    if (!shot.view.sees(reach) || shot.view.pixelRadius(reach) < kSmallestShadowed) continue;
    if (std::ranges::find(owners, owner) == owners.end()) owners.push_back(owner);
  }
  std::ranges::stable_sort(owners, std::greater{},
                           [&](ObjectIndex i) { return shot.view.pixelRadius(reachOf(shot, i)); });
  return owners;
}

/// A projection from the light that just holds the ball. It is centered on the ball rather than on the light, so a
/// distant star loses no precision; `nearness`, the ball's radius over the light's distance, is 0 for parallel rays.
glm::mat4 fitTo(const Ball& ball, const glm::vec3& toLight, float nearness) {
  const glm::vec3 up = std::abs(toLight.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
  const glm::mat4 lightFromWorld = glm::translate(glm::lookAt(glm::vec3(0), -toLight, up), -ball.center);
  const float across = std::sqrt(1 - nearness * nearness);
  return glm::mat4({across, 0, 0, 0}, {0, across, 0, 0}, {0, 0, nearness - 1, -nearness}, {0, 0, 0, ball.radius}) *
         lightFromWorld;
}

/// About one texel to a pixel.
int mapSide(float pixelRadius) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(2.2F * pixelRadius, 256.0F, 2048.0F))));
}

bool mayShadow(const Ball& caster, const ShadowMap& map) {
  const glm::vec3 toLight = glm::vec3(map.light) - map.light.w * map.ball.center;
  const glm::vec3 offset = caster.center - map.ball.center;
  const float along = std::max(glm::dot(offset, toLight) / glm::dot(toLight, toLight), 0.0F);
  return map.light.w * along < 1 && glm::distance(offset, along * toLight) < caster.radius + map.ball.radius;
}

}  // namespace

Size ShadowMaps::plan(const Shot& shot) {
  maps_.clear();
  Size used(0);
  for (const ObjectIndex owner : ownersInView(shot)) {
    if (maps_.size() == kMostMaps) break;
    Ball ball = reachOf(shot, owner);
    const std::optional<glm::vec4> key = Lighting(shot, {.ball = ball, .self = owner}).shadowingKey();
    if (!key) continue;
    const glm::vec3 offset = glm::vec3(*key) - key->w * ball.center;
    const float distance = key->w > 0 ? glm::length(offset) : 1e30F;
    if (distance < 1.1F * ball.radius) continue;  // One map cannot look all around a light.

    const int side = std::min(mapSide(shot.view.pixelRadius(ball)), gl::largestTexture() / int{kMostMaps});
    ball.radius *= 1 + 2 * (kLift + 1) / static_cast<float>(side);
    maps_.push_back({.owner = owner,
                     .light = *key,
                     .ball = ball,
                     .clipFromWorld = fitTo(ball, glm::normalize(offset), ball.radius / distance),
                     .area = {.origin = {used.x, 0}, .size = Size(side)}});
    used = {used.x + side, std::max(used.y, side)};
  }
  // llvmpipe would compile every program again for a width that is not a power of two.
  return {std::bit_ceil(static_cast<unsigned>(used.x)), used.y};
}

void ShadowMaps::draw(const Shot& shot, const DrawCaster& drawCaster) {
  const Size size = plan(shot);
  if (maps_.empty()) return;
  if (atlas_.fit({.label = "shadow", .size = size, .attachments = {{gl::Format::Depth24Stencil8}}})) {
    atlas_.texture().compareDepths();
  }
  // With shadows off the maps stay, empty, so that the switch needs no other programs.
  gl::begin({.target = atlas_.target(), .clear = {.depthStencil = true}});
  if (!shot.settings.on(Switch::Shadows)) return;
  for (const ShadowMap& map : maps_) {
    gl::begin({.target = {.framebuffer = atlas_.target().framebuffer, .viewport = map.area}});
    for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
      if (shot.scene.objects[i].model && mayShadow(shot.ballOf(i), map)) drawCaster(i, map.clipFromWorld);
    }
  }
  gl::flush();  // They are filled while the belts are surveyed.
}

const ShadowMap* ShadowMaps::find(ObjectIndex owner, const std::optional<glm::vec4>& light) const {
  const auto map = std::ranges::find(maps_, owner, &ShadowMap::owner);
  return map == maps_.end() || light != map->light ? nullptr : &*map;
}

void ShadowMaps::set(const gl::Program& program, const ShadowMap& map) const {
  const glm::vec2 texel = 1.0F / glm::vec2(atlas_.size());
  const glm::vec2 half = glm::vec2(map.area.size) * texel / 2.0F;
  const glm::vec3 middle(glm::vec2(map.area.origin) * texel + half, 0.5F - kDepthBias);
  const glm::mat4 atlasFromClip = glm::scale(glm::translate(glm::mat4(1), middle), glm::vec3(half, 0.5F));
  program.set("shadowMap", atlas_.texture());
  program.set("shadowFromWorld", atlasFromClip * map.clipFromWorld);
  program.set("shadowTexel", texel);
  program.set("shadowLift", kLift * 2 * map.ball.radius / static_cast<float>(map.area.size.x));
}

}  // namespace orrery
