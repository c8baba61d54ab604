#include "render/inspection_views.hpp"

#include <algorithm>

namespace orrery {
namespace {

/// The distances that the depth view spans, from white to dark gray.
glm::vec2 depthRange(const Shot& shot) {
  float farthest = 4 * shot.view.nearPlane();
  for (const PlacedObject& object : shot.frame.objects) {
    farthest = std::max(farthest, glm::length(object.position) + object.reach);
  }
  for (const PlacedBelt& belt : shot.frame.belts) {
    farthest = std::max(farthest, static_cast<float>(glm::length(belt.center) + belt.asteroids->reach()));
  }
  return {shot.view.nearPlane(), farthest};
}

}  // namespace

void InspectionViews::drawFacts(Shot shot, const gl::Target& target) {
  const View view = shot.settings.view;
  shot.shading = view == View::Normals || view == View::Depth ? Shading::Normals : Shading::Flat;
  shot.solid.wireframe = view == View::Wireframe;
  const Shot prepared = painter_.prepare(shot);
  facts_.fit({.label = "ids",
              .size = shot.view.size(),
              .attachments = {{gl::Format::Rgba16F}, {gl::Format::R32I}, {gl::Format::Depth24Stencil8}}});
  gl::begin({.target = facts_.target(), .clear = {.color = true, .ids = true, .depthStencil = true}});
  painter_.draw(prepared);

  const gl::Program& program = showFacts_.use();
  program.set("view", static_cast<int>(view));
  program.set("normals", facts_.texture(0));
  program.set("ids", facts_.texture(1));
  program.set("depths", facts_.texture(2));
  program.set("nearPlane", prepared.view.nearPlane());
  program.set("depthRange", depthRange(prepared));
  gl::begin({.target = target});
  showFacts_.draw();
}

void InspectionViews::drawSamples(const SceneImage& scene, const gl::Target& target) {
  const gl::Program& program = showSamples_.use({scene.sampleCount()});
  program.set("scene", scene.samples.texture());
  program.set("pictureSize", glm::vec2(scene.samples.size()));
  gl::begin({.target = target});
  showSamples_.draw();
}

}  // namespace orrery
