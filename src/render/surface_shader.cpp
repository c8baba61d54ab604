#include "render/surface_shader.hpp"

#include "render/sky.hpp"

namespace orrery {
namespace {

float gainOf(const Map* map) { return map ? map->gain : 1; }

void setMaterial(const gl::Program& program, const Shot& shot, const Material& material, const MaterialMaps& maps) {
  program.set("materialColor", glm::vec4(material.color * gainOf(maps.color), material.opacity));
  program.set("materialSpecular", material.specular);
  program.set("shininess", material.shininess);
  program.set("materialEmissive", material.emissive * gainOf(maps.emissive));
  program.set("reflectivity", material.reflectivity);
  program.set("bumpiness", shot.settings.on(Switch::NormalMaps) ? material.normalStrength : 0.0F);
  if (maps.color) program.set("colorMap", maps.color->texture, maps.colorFilter);
  if (maps.normal) program.set("normalMap", maps.normal->texture, maps.dataFilter);
  if (maps.specular) program.set("specularMap", maps.specular->texture, maps.dataFilter);
  if (maps.emissive) program.set("emissiveMap", maps.emissive->texture, maps.colorFilter);
}

gl::State stateOf(const Shot& shot, const Material& material, gl::Cull cull) {
  gl::State state = shot.solid;
  state.cull = cull;
  if (shot.shading == Shading::Lit && material.transparent()) {
    state.blend = gl::Blend::Over;
    // A texture with holes is mostly solid, and must still hide what is behind it.
    if (material.opacity < 1) state.depth = gl::Depth::Test;
  }
  return state;
}

}  // namespace

SurfaceShader::SurfaceShader(const Path& folder, std::string_view vertex, std::string_view fragment,
                             const TextureLibrary& textures)
    : textures_(textures), lit_(folder, vertex, fragment), flat_(folder, vertex, "flat.frag", gl::Relay::Off) {}

const gl::Program& SurfaceShader::use(const Shot& shot, const Lighting& lighting, const Material& material,
                                      const MaterialMaps& maps, gl::Cull cull, const gl::Defines& features) {
  gl::apply(stateOf(shot, material, cull));
  if (shot.shading == Shading::Flat) {
    const gl::Program& program = useFlat();
    shot.setView(program);
    program.set("flatColor", shot.flatColor);
    return program;
  }

  const Map* sky = material.reflectivity > 0 ? visibleSky(shot, textures_) : nullptr;
  // A surface that only glows has the same program under any lights.
  gl::Defines defines = material.takesLight() ? lighting.defines() : gl::Defines();
  defines.insert(defines.end(), {{"COLOR_MAP", maps.color != nullptr},
                                 {"NORMAL_MAP", maps.normal != nullptr},
                                 {"DIFFUSE", material.color != Color(0)},
                                 {"SPECULAR", material.specular != Color(0)},
                                 {"EMISSIVE", material.emissive != Color(0)},
                                 {"TRANSPARENT", material.opacity < 1},
                                 {"SPECULAR_MAP", maps.specular != nullptr},
                                 {"EMISSIVE_MAP", maps.emissive != nullptr},
                                 {"CUTOUT", material.textureAlpha},
                                 {"MIRROR", sky != nullptr},
                                 {"SHOW_NORMALS", shot.shading == Shading::Normals}});
  defines.insert(defines.end(), features.begin(), features.end());
  const gl::Program& program = lit_.use(defines);
  shot.setView(program);
  lighting.set(program);
  setMaterial(program, shot, material, maps);
  // A highlight of exponent n is about 1 / sqrt(n) radians wide, and the sky's image is blurred to match.
  if (sky) setSky(program, *sky, 4 * std::sqrt(material.shininess + 1));
  return program;
}

}  // namespace orrery
