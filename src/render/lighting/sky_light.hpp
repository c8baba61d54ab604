#pragma once

#include <optional>

#include "gl/program.hpp"
#include "render/resources/texture_cache.hpp"

namespace orrery {

struct Resources;
struct ViewSpec;

/// The skybox as a light: a cube map whose mipmaps are blurred for ever rougher surfaces.
class SkyLight {
 public:
  /// Prefilters the frame's sky, unless that is done. It draws, so it must not come within another pass.
  void prepare(Resources& resources, const ViewSpec& view);
  /// Sets the sky's uniforms in shaders/lighting/ggx.glsl.
  void set(const gl::Program& program, const ViewSpec& view) const;

 private:
  /// What `prefiltered_` was made from.
  std::vector<FileStamp> sources_;
  gl::Texture prefiltered_;
  float gain_ = 1;
};

}  // namespace orrery
