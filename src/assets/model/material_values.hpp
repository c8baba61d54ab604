#pragma once

#include <algorithm>

#include "assets/error.hpp"
#include "assets/model/material.hpp"

// A file may hold any number. These keep a material drawable, whichever format it came from.

namespace orrery {

/// For a material that is missing, or has lost the map that was its only color.
inline const Color kVisibleGray(0.8F);

/// Clamps, and turns a number that is not one into `least`.
inline float held(float value, float least, float most) { return value >= least ? std::min(value, most) : least; }

inline Color heldColor(const Color& color) {
  constexpr float kBrightest = 1e4F;
  return {held(color.r, 0, kBrightest), held(color.g, 0, kBrightest), held(color.b, 0, kBrightest)};
}

/// Exporters disagree on which way opacity runs, and nobody models what cannot be seen.
inline void keepVisible(Material& material, const Path& file, Warnings& warnings) {
  if (material.opacity > 0) return;
  material.opacity = 1;
  warnings.push_back(toText(file) + ": the material '" + material.name + "' would be invisible, so it is drawn opaque");
}

}  // namespace orrery
