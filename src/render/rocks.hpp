#pragma once

#include "render/gpu_mesh.hpp"
#include "render/rock_survey.hpp"
#include "render/surface_shader.hpp"

namespace orrery {

/// The belts: near rocks as instanced meshes, and the rest as points.
class Rocks {
 public:
  Rocks(const Path& shaders, const Scene& scene, const TextureLibrary& textures);

  /// Each replaces the last survey of a belt, which is what the calls below draw.
  const RockSurvey& survey(const Shot& shot, std::size_t belt);
  const RockSurvey& survey(const Shot& shot, AsteroidId rock);

  enum class Side { Far, Near };

  void drawMeshes(const Shot& shot, std::size_t belt);
  void drawMarks(const Shot& shot, std::size_t belt, Side side);

 private:
  struct PerBelt {
    std::vector<DistantLook> looks;
    /// The color and emissive of the belt's material that `looks` were made for. The panel may change them.
    std::pair<Color, Color> tints;
    RockSurvey survey;
  };

  std::span<const DistantLook> looksOf(const Shot& shot, std::size_t belt);
  void drawBatch(const Shot& shot, const Lighting& lighting, const Material& adjustment, const Model& shape,
                 std::span<const RockInstance> rocks, float pixels);

  const TextureLibrary& textures_;
  SurfaceShader meshShader_;
  gl::Shader markShader_;
  MeshLibrary meshes_;
  gl::Geometry marks_;
  std::vector<PerBelt> belts_;
};

}  // namespace orrery
