#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gl/pass_timer.hpp"
#include "ui/actions.hpp"
#include "ui/key_labels.hpp"
#include "ui/screen_layout.hpp"
#include "world/world.hpp"

namespace orrery {

class Fonts;

/// What the panel shows and edits, and what it leaves for the application to do.
struct PanelModel {
  Scene& scene;
  World& world;
  Settings& settings;
  const KeyLabels& keys;
  std::span<const gl::PassTime> passes;

  std::vector<Action> actions;
  std::optional<ModelAxes> shipAxes;
  /// Timing slows each frame, so it runs only while it is shown.
  bool wantsPassTimes = false;
};

/// Docks at the left. Call it inside an ImGui frame.
void drawPanel(PanelModel& model, const ScreenLayout& layout, const Fonts& fonts);

}  // namespace orrery
