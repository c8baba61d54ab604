#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gl/framebuffer.hpp"

namespace orrery::gl {

struct Clear {
  /// The first color attachment, to transparent black.
  bool color = false;
  /// The second color attachment, which holds integers, to 0.
  bool ids = false;
  bool depthStencil = false;
};

struct Pass {
  Target target;
  Clear clear;
  /// Drawing and clearing keep within this; by default, within the viewport.
  std::optional<Rect> scissor;
  /// Whether an sRGB target encodes the linear colors written to it.
  bool encodeSrgb = false;
  /// Whether vertex shaders cut their shapes with gl_ClipDistance[0] and [1].
  bool clipDistances = false;
};

/// Directs all drawing until the next pass begins.
void begin(const Pass& pass);

/// Copies the colors of a target's viewport to the bottom left of a texture. Unlike a blit, it can read a multisampled
/// window of any format.
void copyToTexture(const Target& from, const Texture& to);

/// Where the depths from 0 to 1 go in the depth buffer, until the next pass begins.
inline void setDepthRange(double from, double to) { glDepthRange(from, to); }

enum class Wait { No, Yes };

}  // namespace orrery::gl
