#pragma once

#include <optional>

#include "gl/pass.hpp"
#include "render/render_view.hpp"
#include "render/resources/resources.hpp"

namespace orrery {

/// Stars as points in front of the skybox, so that they are sharp at any resolution.
class StarField {
 public:
  /// Blend::Behind puts them behind what the pass already holds.
  void draw(Resources& resources, const RenderView& view, const gl::Pass& pass, gl::Blend blend);

 private:
  /// What `points_` was made from.
  std::optional<Stars> scattered_;
  gl::Geometry points_;
};

}  // namespace orrery
