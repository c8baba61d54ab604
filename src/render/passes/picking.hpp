#pragma once

#include <optional>

#include "gl/readback.hpp"
#include "render/drawables/drawables.hpp"

namespace orrery {

/// Draws the few pixels around the cursor with each thing's id for a color, and reads them back without waiting.
class Picking {
 public:
  /// `pixel` is in the view's picture, from the top left.
  void request(Resources& resources, const Drawables& drawables, ViewSpec spec, glm::ivec2 pixel);
  /// What is nearest the cursor, once the pixels have arrived.
  std::optional<Selection> take(gl::Wait wait);

 private:
  std::optional<gl::Readback> pending_;
  /// In pixels.
  int reach_ = 0;
};

}  // namespace orrery
