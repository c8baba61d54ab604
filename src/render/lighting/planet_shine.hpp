#pragma once

#include "render/resources/texture_cache.hpp"

namespace orrery {

struct RenderView;
struct BoundingSphere;

/// The light that a planet throws back at something near it, as one broad light.
struct PlanetShine {
  /// Toward the planet.
  glm::vec3 direction{0, 1, 0};
  /// The sine of the planet's angular radius: how far its light wraps past the terminator.
  float width = 0;
  /// On a surface that faces it.
  Color irradiance{0};
};

/// Of the planet that looks largest from there.
PlanetShine planetShineOn(const BoundingSphere& receiver, const RenderView& view, TextureCache& textures);

}  // namespace orrery
