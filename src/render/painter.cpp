#include "render/painter.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "gl/context.hpp"

namespace orrery {
namespace {

std::vector<ObjectIndex> farToNear(const Frame& frame) {
  std::vector<ObjectIndex> order(frame.objects.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](ObjectIndex i) { return glm::length(frame.objects[i].position); });
  return order;
}

std::vector<ObjectIndex> spheresLargestFirst(const Scene& scene) {
  std::vector<ObjectIndex> spheres;
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.objects[i].isSphere()) spheres.push_back(i);
  }
  std::ranges::sort(spheres, std::greater{},
                    [&](ObjectIndex i) { return std::tie(scene.objects[i].radius, scene.objects[i].name); });
  return spheres;
}

/// From the eye to the nearest solid object in view. Inside a model's bounds, a small share of its size.
float nearestGap(const Shot& shot) {
  float nearest = 1e6F;
  for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
    const Ball ball = shot.ballOf(i);
    if (ball.radius <= 0 || !shot.view.sees(ball)) continue;
    nearest = std::min(nearest, std::max(ball.gap(), ball.radius * (shot.scene.objects[i].model ? 1e-2F : 1e-5F)));
  }
  return nearest;
}

}  // namespace

Painter::Painter(const Path& shaders, const Scene& scene, const TextureLibrary& textures, gl::Stopwatch& stopwatch)
    : stopwatch_(stopwatch),
      eclipsers_(spheresLargestFirst(scene)),
      spheres_(shaders, textures),
      models_(shaders, textures),
      rocks_(shaders, scene, textures),
      halos_(shaders, textures),
      rings_(shaders, textures),
      glows_(shaders),
      orbits_(shaders) {}

Shot Painter::prepare(Shot shot) {
  shot.eclipsers = eclipsers_;
  if (shot.shading == Shading::Lit) {
    models_.drawShadows(shot);
    stopwatch_.lap("shadow maps");
  }
  float gap = nearestGap(shot);
  for (std::size_t belt = 0; belt < shot.scene.belts.size(); ++belt) {
    const float rockGap = rocks_.survey(shot, belt).gap;
    gap = std::min(gap, std::max(rockGap, static_cast<float>(shot.scene.belts[belt].size.x) / 20));
  }
  // Until llvmpipe has seen the shadow maps finished, reading them makes it wait for all that was drawn since.
  if (shot.shading == Shading::Lit && gl::isLlvmpipe()) glFinish();
  stopwatch_.lap("rock survey");

  // Depth is measured along the axis, so a thing in a corner of the picture has less depth than distance.
  const glm::vec3 corner = glm::normalize(shot.view.rayFromUv() * glm::vec3(0, 0, 1));
  shot.view = shot.view.withNearPlane(0.8F * gap * shot.view.depthOf(corner));
  return shot;
}

void Painter::draw(const Shot& shot) {
  const std::vector<ObjectIndex> order = farToNear(shot.frame);
  if (shot.shading == Shading::Flat) {
    for (const ObjectIndex object : order) rings_.drawId(shot, object);
  }
  drawSolids(shot, order);
  drawMarks(shot, Rocks::Side::Far);
  for (const ObjectIndex object : order) drawTranslucent(shot, object);
  stopwatch_.lap("rings and air");
  drawMarks(shot, Rocks::Side::Near);
  if (shot.shading != Shading::Lit) return;
  orbits_.draw(shot);
  glows_.draw(shot);
  stopwatch_.lap("particles and lines");
}

// Models and rocks tend to be in front, so they go first and the depth test spares the costly pixels of planets.
// Spheres go from far to near, which keeps them in order even beyond the precision of the depth buffer.
void Painter::drawSolids(const Shot& shot, std::span<const ObjectIndex> farToNear) {
  const auto& objects = shot.scene.objects;
  std::for_each(farToNear.rbegin(), farToNear.rend(), [&](ObjectIndex object) {
    if (objects[object].model) models_.draw(shot, object, Layer::Opaque);
  });
  stopwatch_.lap("models");
  for (std::size_t belt = 0; belt < shot.scene.belts.size(); ++belt) rocks_.drawMeshes(shot, belt);
  stopwatch_.lap("near rocks");
  for (const ObjectIndex object : farToNear) {
    if (objects[object].isSphere() && !objects[object].material.transparent()) spheres_.draw(shot, object);
  }
  stopwatch_.lap("planets");
}

void Painter::drawTranslucent(const Shot& shot, ObjectIndex object) {
  const Object& thing = shot.scene.objects[object];
  if (thing.model) models_.draw(shot, object, Layer::Transparent);
  if (thing.isSphere() && thing.material.transparent()) spheres_.draw(shot, object);
  if (shot.shading != Shading::Lit) return;
  rings_.draw(shot, object, PlanetRings::Half::Behind);
  halos_.draw(shot, object);
  rings_.draw(shot, object, PlanetRings::Half::InFront);
}

void Painter::drawMarks(const Shot& shot, Rocks::Side side) {
  for (std::size_t belt = 0; belt < shot.scene.belts.size(); ++belt) rocks_.drawMarks(shot, belt, side);
  stopwatch_.lap("far rocks");
}

void Painter::drawAlone(const Shot& shot, const Selection& selection) {
  if (const auto* rock = std::get_if<AsteroidId>(&selection)) {
    rocks_.survey(shot, *rock);
    rocks_.drawMeshes(shot, rock->belt);
    for (const auto side : {Rocks::Side::Far, Rocks::Side::Near}) rocks_.drawMarks(shot, rock->belt, side);
    return;
  }
  for (ObjectIndex i = 0; i < shot.scene.objects.size(); ++i) {
    if (selection != Selection(shot.scene.owner(i))) continue;
    if (shot.scene.objects[i].isSphere()) spheres_.draw(shot, i);
    if (!shot.scene.objects[i].model) continue;
    for (const Layer layer : {Layer::Opaque, Layer::Transparent}) models_.draw(shot, i, layer);
  }
}

}  // namespace orrery
