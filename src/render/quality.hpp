#pragma once

#include "gl/texture.hpp"
#include "scene/settings.hpp"

namespace orrery {

/// All that `--quality` changes. Both levels show everything.
struct QualityLevel {
  gl::Filter colorFilter;
  /// For normal and specular maps, and the colors of asteroids, where a step between two mipmaps hardly shows.
  gl::Filter minorFilter;
  /// Whether shadow maps are read with sixteen comparisons instead of two.
  bool softShadows;
  /// How far a level of detail may stray from the full mesh at its worst point, in pixels.
  float modelTolerance;
  float asteroidTolerance;
  /// An asteroid of a smaller radius in pixels is drawn in the mean color of its texture.
  float smallestTexturedAsteroid;
  /// Whether the flushes of gl::Workarounds are allowed.
  bool flushes;
};

constexpr QualityLevel kLowQuality{.colorFilter = gl::Filter::Trilinear,
                                   .minorFilter = gl::Filter::Bilinear,
                                   .softShadows = false,
                                   .modelTolerance = 0.8F,
                                   .asteroidTolerance = 2.2F,
                                   .smallestTexturedAsteroid = 9,
                                   .flushes = true};

constexpr QualityLevel kHighQuality{.colorFilter = gl::Filter::Anisotropic,
                                    .minorFilter = gl::Filter::Anisotropic,
                                    .softShadows = true,
                                    .modelTolerance = 0.3F,
                                    .asteroidTolerance = 0.9F,
                                    .smallestTexturedAsteroid = 0,
                                    .flushes = false};

inline const QualityLevel& levelOf(Quality quality) { return quality == Quality::High ? kHighQuality : kLowQuality; }

}  // namespace orrery
