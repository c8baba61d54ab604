#pragma once

#include <functional>
#include <vector>

#include "render/shot.hpp"

namespace orrery {

/// The key light's view of one ship or modeled body, with its parts.
struct ShadowMap {
  ObjectIndex owner = 0;
  /// As Lighting::shadowingKey() gives it.
  glm::vec4 light{0};
  Ball ball;
  glm::mat4 clipFromWorld{1};
  /// Its square of the atlas.
  gl::Rect area;
};

/// Fits a small shadow map to each of the few models that are largest on screen. The maps lie side by side in one
/// atlas, since llvmpipe waits for all drawing to finish when a second one is read.
class ShadowMaps {
 public:
  using DrawCaster = std::function<void(ObjectIndex, const glm::mat4& clipFromWorld)>;

  void draw(const Shot& shot, const DrawCaster& drawCaster);

  /// Null if this owner has none from this light in this frame.
  const ShadowMap* find(ObjectIndex owner, const std::optional<glm::vec4>& light) const;

  /// Sets the uniforms with which model.vert and mesh.frag read a map.
  void set(const gl::Program& program, const ShadowMap& map) const;

 private:
  /// Gives the size of atlas that the maps need.
  Size plan(const Shot& shot);

  std::vector<ShadowMap> maps_;
  gl::Framebuffer atlas_;
};

}  // namespace orrery
