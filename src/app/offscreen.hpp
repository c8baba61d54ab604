#pragma once

#include <future>

#include "app/cli/options.hpp"
#include "app/headless_context.hpp"
#include "app/stage.hpp"
#include "ui/interface.hpp"

namespace orrery {

/// What the commands have in place of a window: a context, a stage and a picture to draw it into.
class Offscreen {
 public:
  /// Throws Error.
  explicit Offscreen(const Options& options);

  Stage& stage() { return stage_; }
  Settings& settings() { return settings_; }
  Interface& ui() { return interface_; }
  gl::Target target() const { return picture_.target(); }
  Size size() const { return picture_.size(); }
  /// The options' settings, under whatever the tour shows just now.
  Settings shownSettings() const { return stage_.world.shownSettings(settings_); }

  /// Draws the frame with its overlays and tour caption.
  void draw(const Frame& frame);
  Image read() const { return gl::readImage(picture_.target()); }

 private:
  Offscreen(const Options& options, std::future<Scene> reading);

  HeadlessContext context_;
  Stage stage_;
  Settings settings_;
  gl::Framebuffer picture_;
  Interface interface_;
};

}  // namespace orrery
