#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gl/framebuffer.hpp"
#include "gl/pass.hpp"
#include "render/texture_library.hpp"
#include "scene/settings.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// Where a frame is drawn, and how finely.
struct Output {
  /// The window, or a framebuffer with an RGBA8 color and a depth-stencil attachment.
  gl::Target target;
  /// The scene is drawn at this share of the target's size, from 2/3 to 1, and with less distant detail below 1.
  float scale = 1;
};

/// Draws frames of one scene. It needs a current OpenGL 3.3 context for its whole life.
class Renderer {
 public:
  /// Loads every image and checks every shader; throws Error if one is broken. `scene` must outlive the renderer.
  /// Its materials, lights and orbits may change between frames; its lists, models and images may not.
  /// A reload passes the renderer that it will replace, to share the images that have not changed.
  Renderer(const Scene& scene, const Path& shaderFolder, const Progress& progress = {},
           const Renderer* earlier = nullptr);
  ~Renderer();

  /// Draws everything but the HUD and labels.
  void draw(const Frame& frame, const Settings& settings, const Output& output);

  /// Starts to find what lies at, or within four pixels of, a pixel of a picture of this size. The origin is top left.
  /// A request replaces one that is still open.
  void requestPick(const Frame& frame, Size picture, glm::ivec2 pixel);
  /// The answer to the open request, once. Unless told to wait, it gives nothing until the answer is ready.
  std::optional<Selection> takePick(gl::Wait wait);

  /// While this is on, each pass is timed, which slows the frame a little.
  void timePasses(bool on);
  /// The passes of the last frame that was timed, in order.
  const std::vector<gl::PassTime>& passTimes() const;

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace orrery
