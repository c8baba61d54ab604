#pragma once

#include "gl/program.hpp"
#include "render/resources/texture_cache.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

// The uniforms that a sphere shares with what surrounds it.

/// For shaders/lighting/atmosphere.glsl.
inline void setAtmosphere(const gl::Program& program, const Atmosphere& atmosphere) {
  program.set("airHeight", atmosphere.height);
  program.set("airScattering", atmosphere.scattering);
  program.set("airHaze", atmosphere.haze);
}

inline MapRequest mapOf(const Clouds& clouds) { return {MapKind::Gray, gl::Wrap::Globe, clouds.texture}; }
inline MapRequest profileOf(const Rings& rings) { return {MapKind::RingProfile, gl::Wrap::Clamp, rings.texture}; }

/// For shaders/lighting/ring_shadow.glsl.
inline void setRings(const gl::Program& program, const Rings& rings, const Transform& planet, TextureCache& textures,
                     gl::Filter filter) {
  program.set("ringProfile", textures.map(profileOf(rings)).texture, filter);
  program.set("ringEdges", glm::vec2(rings.inner, rings.outer));
  program.set("ringPlanet", planet.unitSphere().packed());
  program.set("ringNormal", planet.rotation[1]);
}

/// The share of a turn that is made by this time, worked out in doubles so that it stays smooth however late.
inline float turnAt(double time, double period) { return static_cast<float>(glm::fract(time / period)); }

/// Drives a star's surface and streamers.
inline float boilAngleAt(double time) {
  constexpr double kPeriod = 30;
  return glm::two_pi<float>() * turnAt(time, kPeriod);
}

}  // namespace orrery
