#include "render/passes/shadow_pass.hpp"

#include <algorithm>
#include <bit>
#include <glm/gtc/matrix_transform.hpp>
#include <map>

#include "gl/context.hpp"
#include "gl/pass.hpp"
#include "gl/workarounds.hpp"
#include "render/drawables/ids.hpp"

namespace orrery {
namespace {

/// On a model of a smaller radius in pixels, its own shadows cannot be made out.
constexpr float kSmallestShadowed = 20;
constexpr std::size_t kMostMaps = 4;
constexpr float kDepthBias = 0.001F;
constexpr int kSmallestSide = 256;

/// How far a surface is lifted before it looks itself up, in texels. Each map has as much of a margin, and one more.
float liftOf(const RenderView& view) { return view.quality().softShadows ? 5.5F : 2.5F; }

/// Each modeled thing in view with the bounds of all its parts, largest on screen first.
std::vector<ShadowMap> receiversIn(const RenderView& view) {
  std::map<int, BoundingSphere> boundsById;
  for (const DrawItem& item : view.frame.items) {
    if (!std::holds_alternative<ModelShape>(item.shape)) continue;
    boundsById.try_emplace(idOf(item.subject), item.bounds).first->second.enclose(item.bounds);
  }
  std::vector<ShadowMap> receivers;
  for (const auto& [id, bounds] : boundsById) {
    if (!view.camera.frustum().intersects(bounds) || view.camera.pixelRadius(bounds) < kSmallestShadowed) continue;
    receivers.push_back({.subject = selectionOf(id), .bounds = bounds});
  }
  std::ranges::stable_sort(receivers, std::greater{},
                           [&](const ShadowMap& map) { return view.camera.pixelRadius(map.bounds); });
  return receivers;
}

/// A projection from the light that just holds the sphere. It is centered on the sphere rather than on the light, so a
/// distant star loses no precision; `nearness`, the radius over the light's distance, is 0 for parallel rays.
glm::mat4 fitTo(const BoundingSphere& sphere, const glm::vec3& toLight, float nearness) {
  const glm::vec3 up = std::abs(toLight.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
  const glm::mat4 lightFromWorld = glm::translate(glm::lookAt(glm::vec3(0), -toLight, up), -sphere.center);
  const float across = std::sqrt(1 - nearness * nearness);
  return glm::mat4({across, 0, 0, 0}, {0, across, 0, 0}, {0, 0, nearness - 1, -nearness}, {0, 0, 0, sphere.radius}) *
         lightFromWorld;
}

/// About one texel to a pixel, or two for soft shadows.
int mapSide(float pixelRadius, const QualityLevel& quality) {
  const auto side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(2.2F * pixelRadius, 2048.0F))));
  return std::min(std::max(side, kSmallestSide) * (quality.softShadows ? 2 : 1), gl::largestTexture() / int{kMostMaps});
}

bool mayShadow(const BoundingSphere& caster, const ShadowMap& map) {
  const glm::vec3 toLight = offsetTo(*map.light, map.bounds.center);
  const glm::vec3 offset = caster.center - map.bounds.center;
  const float along = std::max(glm::dot(offset, toLight) / glm::dot(toLight, toLight), 0.0F);
  const bool beyondLight = map.light->kind != LightKind::Directional && along >= 1;
  return !beyondLight && glm::distance(offset, along * toLight) < caster.radius + map.bounds.radius;
}

std::vector<ShadowMap> planMaps(const RenderView& view) {
  std::vector<ShadowMap> maps;
  if (!view.settings.on(Switch::Shadows)) return maps;
  int used = 0;
  for (ShadowMap& map : receiversIn(view)) {
    if (maps.size() == kMostMaps) break;
    const std::vector<const FrameLight*> lights = view.lighting.lightsReaching({.bounds = map.bounds});
    if (lights.empty() || !lights.front()->shadows) continue;
    map.light = lights.front();
    const glm::vec3 offset = offsetTo(*map.light, map.bounds.center);
    const float distance = map.light->kind == LightKind::Directional ? 1e30F : glm::length(offset);
    if (distance < 1.1F * map.bounds.radius) continue;  // One map cannot look all around a light.

    const int side = mapSide(view.camera.pixelRadius(map.bounds), view.quality());
    map.bounds.radius *= 1 + 2 * (liftOf(view) + 1) / static_cast<float>(side);
    map.clipFromWorld = fitTo(map.bounds, glm::normalize(offset), map.bounds.radius / distance);
    map.area = {.origin = {used, 0}, .size = Size(side)};
    used += side;
    maps.push_back(map);
  }
  return maps;
}

/// A power of two, so that the same few sizes come back from the pool.
Size atlasSize(const std::vector<ShadowMap>& maps) {
  Size used(kSmallestSide);
  for (const ShadowMap& map : maps) used = glm::max(used, map.area.origin + map.area.size);
  return {std::bit_ceil(static_cast<unsigned>(used.x)), used.y};
}

}  // namespace

ShadowMaps shadowPass(Resources& resources, const Drawables& drawables, const RenderView& view) {
  std::vector<ShadowMap> maps = planMaps(view);
  gl::RenderTarget atlas = resources.targets.acquire(
      {.label = "shadow", .size = atlasSize(maps), .attachments = {{gl::Format::Depth24Stencil8}}});
  if (maps.empty() && !view.rehearsal) return {{}, std::move(atlas), 0};

  gl::begin({.target = atlas->target(), .clear = {.depthStencil = true}});
  for (const DrawItem& item : view.frame.items) {
    if (view.rehearsal) drawables.of(item).castShadow(item, view, glm::mat4(1));
  }
  for (const ShadowMap& map : maps) {
    gl::begin({.target = {.framebuffer = atlas->target().framebuffer, .viewport = map.area}});
    for (const DrawItem& item : view.frame.items) {
      if (mayShadow(item.bounds, map)) drawables.of(item).castShadow(item, view, map.clipFromWorld);
    }
  }
  if (gl::workarounds().finishShadowMaps && view.quality().flushes) glFinish();
  resources.timer.lap("shadow maps");
  return {std::move(maps), std::move(atlas), liftOf(view)};
}

void ShadowMaps::set(const gl::Program& program, const Selection& subject, const FrameLight* light) const {
  const glm::vec2 texel = 1.0F / glm::vec2(atlas_->size());
  program.set("shadowMap", atlas_->texture(), gl::Filter::Compare);
  program.set("shadowTexel", texel);

  const auto map = std::ranges::find(maps_, subject, &ShadowMap::subject);
  if (map == maps_.end() || map->light != light) {
    // Every point goes to a depth of 0, before which nothing can lie.
    program.set("shadowFromWorld", glm::scale(glm::mat4(1), glm::vec3(0)));
    program.set("shadowLift", 0.0F);
    return;
  }
  const glm::vec2 half = glm::vec2(map->area.size) * texel / 2.0F;
  const glm::vec3 middle(glm::vec2(map->area.origin) * texel + half, 0.5F - kDepthBias);
  const glm::mat4 atlasFromClip = glm::scale(glm::translate(glm::mat4(1), middle), glm::vec3(half, 0.5F));
  program.set("shadowFromWorld", atlasFromClip * map->clipFromWorld);
  program.set("shadowLift", lift_ * 2 * map->bounds.radius / static_cast<float>(map->area.size.x));
}

}  // namespace orrery
