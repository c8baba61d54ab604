#include "render/models.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "render/ids.hpp"
#include "scene/model_fit.hpp"

namespace orrery {
namespace {

/// How far a level of detail may stray from the full mesh, in pixels.
constexpr float kTolerance = 0.8F;
/// A model of a smaller radius in pixels is not drawn.
constexpr float kSmallest = 0.4F;
/// A model of a larger radius in pixels keeps no room for eclipses.
constexpr float kCostly = 60;

glm::mat4 worldFromModel(const Shot& shot, ObjectIndex object) {
  const PlacedObject& placed = shot.frame.objects[object];
  return glm::translate(glm::mat4(1), placed.position) * glm::mat4(placed.rotation * placed.scale) *
         objectFromModel(shot.scene.objects[object]);
}

float toleranceOf(const Shot& shot, ObjectIndex object) {
  return kTolerance / shot.detail * shot.scene.objects[object].model->bounds.radius /
         shot.detailPixels(shot.ballOf(object));
}

gl::Cull cullOf(const Material& material) { return material.twoSided ? gl::Cull::None : gl::Cull::Back; }

/// A headlight lies within its ship's bounds but shines on none of it.
bool shinesOn(const Light& light, const PlacedLight& placed, const Bounds& bounds, const glm::mat4& worldFromModel) {
  if (light.kind != LightKind::Spot || light.cone.y > 90) return true;
  const glm::vec3 center = worldFromModel * glm::vec4(bounds.center(), 1);
  const float reach =
      glm::dot(glm::abs(placed.direction * glm::mat3(worldFromModel)), (bounds.high - bounds.low) / 2.0F);
  return glm::dot(center - placed.position, placed.direction) + reach > 0;
}

Lighting lightingOf(const Shot& shot, ObjectIndex object) {
  return {shot,
          {.ball = shot.ballOf(object),
           .room = shot.view.pixelRadius(shot.ballOf(object)) > kCostly ? EclipseRoom::None : EclipseRoom::Two,
           .reachedBy = [&](const Light& light, const PlacedLight& placed) {
             return shinesOn(light, placed, shot.scene.objects[object].model->bounds, worldFromModel(shot, object));
           }}};
}

}  // namespace

void Models::drawShadows(const Shot& shot) {
  shadows_.draw(shot,
                [&](ObjectIndex object, const glm::mat4& clipFromWorld) { drawCaster(shot, object, clipFromWorld); });
}

void Models::drawCaster(const Shot& shot, ObjectIndex object, const glm::mat4& clipFromWorld) {
  const Object& caster = shot.scene.objects[object];
  const gl::Program& program = shader_.useFlat();
  program.set("clipFromWorld", clipFromWorld);
  program.set("worldFromModel", worldFromModel(shot, object));
  for (const Surface& surface : caster.model->surfaces) {
    if (surface.material.opacity * caster.material.opacity < 1) continue;
    gl::apply({.depth = gl::Depth::Write, .cull = cullOf(surface.material), .clampDepth = true});
    meshes_[surface.mesh].draw(toleranceOf(shot, object));
  }
}

void Models::draw(const Shot& shot, ObjectIndex object, Layer layer) {
  const Ball ball = shot.ballOf(object);
  if (!shot.sees(ball) || shot.detailPixels(ball) < kSmallest) return;
  const Object& thing = shot.scene.objects[object];
  std::optional<Lighting> lighting;  // Most models have nothing in one of the layers.
  for (const Surface& surface : thing.model->surfaces) {
    const Material material = surfaceMaterial(surface.material, thing.material);
    if (material.transparent() != (layer == Layer::Transparent)) continue;
    if (!lighting) lighting = lightingOf(shot, object);
    const ShadowMap* shadow = shadows_.find(shot.scene.owner(object), lighting->shadowingKey());
    const gl::Program& program =
        shader_.use(shot, *lighting, material, textures_.modelMaps(material), cullOf(material),
                    {{"ROCK", 0}, {"SHADOW_MAP", shadow && material.takesLight()}, {"TWO_SIDED", material.twoSided}});
    program.set("worldFromModel", worldFromModel(shot, object));
    program.set("objectId", idOf(shot.scene, object));
    if (shadow) shadows_.set(program, *shadow);
    meshes_[surface.mesh].draw(toleranceOf(shot, object));
  }
}

}  // namespace orrery
