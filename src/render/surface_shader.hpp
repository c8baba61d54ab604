#pragma once

#include "render/lighting.hpp"
#include "render/texture_library.hpp"

namespace orrery {

/// Draws one kind of solid with a Phong material, in whichever shading a shot asks for.
class SurfaceShader {
 public:
  SurfaceShader(const Path& folder, std::string_view vertex, std::string_view fragment, const TextureLibrary& textures);

  /// Puts the right program in use, with the view, the lights and the material set, and applies the state.
  /// `features` are the fragment shader's own macros.
  const gl::Program& use(const Shot& shot, const Lighting& lighting, const Material& material, const MaterialMaps& maps,
                         gl::Cull cull, const gl::Defines& features);

  const gl::Program& useFlat() { return flat_.use(); }

 private:
  const TextureLibrary& textures_;
  gl::Shader lit_;
  gl::Shader flat_;
};

}  // namespace orrery
