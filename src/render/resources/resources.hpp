#pragma once

#include "gl/geometry.hpp"
#include "gl/pass_timer.hpp"
#include "gl/shader_library.hpp"
#include "gl/target_pool.hpp"
#include "render/lighting/sky_light.hpp"
#include "render/resources/gpu_mesh.hpp"
#include "render/resources/model_cache.hpp"
#include "render/resources/texture_cache.hpp"

namespace orrery {

/// What the passes share. Each cache makes a thing when it is first asked for, so a frame may hold anything.
struct Resources {
  /// The most vertices that a shader may draw from `numberedVertices`.
  static constexpr int kNumberedVertices = 256;

  gl::ShaderLibrary shaders;
  TextureCache textures;
  ModelCache<GpuModel> models;
  SkyLight skyLight;
  gl::TargetPool targets;
  gl::PassTimer timer;
  gl::Geometry numberedVertices = gl::Geometry::numbered(kNumberedVertices);
};

}  // namespace orrery
