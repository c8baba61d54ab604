#include "render/passes/skybox.hpp"

namespace orrery {

void setSkybox(const gl::Program& program, Resources& resources, const ViewSpec& view, float samplesPerRadian) {
  if (!view.frame.skybox) return;
  const Map& sky = resources.textures.sky(*view.frame.skybox);
  // The middle of a face spans two radians' worth of its texels.
  const float level = std::log2(static_cast<float>(sky.texture.size().x) / (2 * samplesPerRadian));
  const gl::Filter cheapest = level < 0.5F ? gl::Filter::Linear : gl::Filter::Bilinear;
  program.set("sky", sky.texture, view.settings.quality == Quality::High ? gl::Filter::Trilinear : cheapest);
  program.set("skyGain", showsSkybox(view) ? sky.gain : 0.0F);
  program.set("skyLevel", std::max(0.0F, level));
}

void setSkybox(const ScreenPass& pass, Resources& resources, const ViewSpec& view) {
  setSkybox(pass.program(), resources, view, view.camera.focalLength());
  pass.set("rayFromUv", view.camera.rayFromUv());
}

void drawSkybox(Resources& resources, const ViewSpec& view, const gl::Pass& pass, gl::Blend blend) {
  if (showsSkybox(view)) {
    const ScreenPass skybox(resources, "passes/skybox.frag");
    setSkybox(skybox, resources, view);
    skybox.draw(pass, blend);
  } else if (blend == gl::Blend::Off) {
    ScreenPass(resources, "overlays/fill.frag").set("color", glm::vec4(0)).draw(pass);
  }
}

}  // namespace orrery
