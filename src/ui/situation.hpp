#pragma once

#include <optional>
#include <string>

#include "world/world.hpp"

namespace orrery {

/// What only the window knows.
struct Status {
  std::optional<double> framesPerSecond;
  /// Below 1 while `adaptive` has lowered the resolution.
  float renderScale = 1;
  std::string notice;
  float noticeOpacity = 0;
  /// What last went wrong: a file that could not be loaded, a broken shader or an OpenGL error.
  std::string error;
  float hintOpacity = 0;
  Selection hover;
  bool mouseLocked = false;
  bool help = false;
  /// Whether to remind the user of unsaved edits.
  bool unsaved = false;
};

/// Everything that the HUD reads.
struct Situation {
  const Scene& scene;
  const World& world;
  const Frame& frame;
  /// As drawn, which the tour may have changed.
  const Settings& settings;
  const Status& status;
};

}  // namespace orrery
