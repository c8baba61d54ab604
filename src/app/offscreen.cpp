#include "app/offscreen.hpp"

#include "app/platform/platform.hpp"
#include "app/views.hpp"

namespace orrery {

// The scene is read while the driver starts.
Offscreen::Offscreen(const Options& options)
    : Offscreen(options, std::async(std::launch::async, loadScene, options.source)) {}

Offscreen::Offscreen(const Options& options, std::future<Scene> reading)
    : stage_(reading.get(), options.start),
      settings_(options.startingSettings(stage_.scene, defaultQuality())),
      picture_({.label = "picture",
                .size = options.size.value_or(kDefaultSize),
                .attachments = {{gl::Format::Rgba8, gl::Storage::Renderbuffer},
                                {gl::Format::Depth24Stencil8, gl::Storage::Renderbuffer}}}),
      interface_(systemFonts) {
  releaseFreedMemory();
}

void Offscreen::draw(const Frame& frame) {
  const Settings shown = shownSettings();
  drawViews(stage_, frame, shown, {.target = picture_.target()});
  interface_.draw({.scene = stage_.scene, .world = stage_.world, .frame = frame, .settings = shown, .status = {}},
                  layOut(size()), picture_.target());
}

}  // namespace orrery
