#include "render/post/chain.hpp"

#include "render/post/effects.hpp"

namespace orrery {

void postChain(Resources& resources, gl::RenderTarget image, const gl::Framebuffer& scene, const RenderView& view,
               FrameHistory& history, const gl::Pass& output) {
  const Settings& settings = view.settings;
  const Size outputSize = output.target.viewport.size;
  const auto value = [&](Setting id) { return static_cast<float>(settings.value(id)); };

  FrameHistory before = std::exchange(history, {.outputSize = outputSize});
  if (view.frame.cut || before.outputSize != outputSize) before = {};

  if (settings.on(Switch::DepthOfField)) image = depthOfField(resources, *image, scene, view);

  if (settings.on(Switch::MotionBlur) && settings.on(Switch::Smear)) {
    if (before.motion) image = smear(resources, *image, scene, view, *before.motion);
    history.motion.emplace(view.frame, view.camera);
  }
  const MotionBlur motionBlur(view, before.image);
  if (settings.on(Switch::Blur)) {
    const double renderScale = static_cast<double>(image->size().y) / outputSize.y;
    image = gaussianBlur(resources, std::move(image), settings.value(Setting::BlurRadius) * renderScale, motionBlur);
  } else if (settings.on(Switch::MotionBlur)) {
    image = motionBlur(resources, *image);
  }
  if (settings.on(Switch::MotionBlur)) history.image = image;

  image = userEffects(resources, std::move(image), scene, view, before, history);

  gl::RenderTarget glare;
  if (settings.on(Switch::Bloom))
    glare = bloom(resources, *image, value(Setting::BloomThreshold), value(Setting::BloomStrength));
  if (settings.on(Switch::LensFlare)) glare = lensFlare(resources, std::move(glare), scene, view);

  display(resources, std::move(image), glare, settings, output);
}

}  // namespace orrery
