#pragma once

#include <vector>

#include "render/drawables/drawables.hpp"

namespace orrery {

/// The key light's view of one ship or modeled body, with its parts.
struct ShadowMap {
  Selection subject;
  const FrameLight* light = nullptr;
  BoundingSphere bounds;
  glm::mat4 clipFromWorld{1};
  /// Its square of the atlas.
  gl::Rect area;
};

/// A frame's shadow maps, side by side in one atlas so that a shader needs only one sampler.
class ShadowMaps {
 public:
  ShadowMaps(std::vector<ShadowMap> maps, gl::RenderTarget atlas, float lift)
      : maps_(std::move(maps)), atlas_(std::move(atlas)), lift_(lift) {}

  /// Sets the uniforms with which model.vert and mesh.frag read a subject's map. With no map from this light, all is
  /// lit.
  void set(const gl::Program& program, const Selection& subject, const FrameLight* light) const;

 private:
  std::vector<ShadowMap> maps_;
  gl::RenderTarget atlas_;
  /// In texels.
  float lift_;
};

/// Fits a small shadow map to each of the few models that are largest on screen, and draws into it what the key light
/// sees.
ShadowMaps shadowPass(Resources& resources, const Drawables& drawables, const RenderView& view);

}  // namespace orrery
