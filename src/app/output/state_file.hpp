#pragma once

#include "assets/image/image.hpp"
#include "world/world.hpp"

namespace orrery {

/// What `--state` reports of the last frame.
struct FinalState {
  const Scene& scene;
  const World& world;
  /// As they were drawn.
  Settings settings;
  /// Of the scene's picture, which leaves out the panel.
  Size size{0};
  /// What the last click, or `--pick`, found.
  std::string picked;
};

/// Throws Error if writing a state there would lose anything but an earlier state.
void checkHoldsOnlyState(const Path& path);

/// Throws Error.
void writeState(const Path& path, const FinalState& state);

}  // namespace orrery
