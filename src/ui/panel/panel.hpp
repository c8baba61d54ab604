#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gl/pass_timer.hpp"
#include "ui/actions.hpp"
#include "ui/key_labels.hpp"
#include "ui/panel/editing.hpp"
#include "ui/screen_layout.hpp"
#include "world/world.hpp"

namespace orrery {

class Fonts;

/// What the panel shows and edits, and what it leaves for the application to do.
struct PanelModel {
  const Scene& scene;
  World& world;
  Settings& settings;
  const KeyLabels& keys;
  std::span<const gl::PassTime> passes;
  EditorView editor;
  /// Whether the ship is a model from outside the scene file.
  bool guestShip = false;

  std::vector<Action> actions;
  std::vector<EditRequest> edits;
  /// Whether a field is being dragged or typed in.
  bool busy = false;
  /// The key under the mouse, if it names a file.
  std::optional<KeyPath> dropTarget;
  /// Whatever of the user's own words it showed, so that the fonts can be made to hold their letters.
  std::string shownText;
  std::optional<ModelAxes> shipAxes;
  /// Timing slows each frame, so it runs only while it is shown.
  bool wantsPassTimes = false;
};

/// Docks at the left. Call it inside an ImGui frame.
void drawPanel(PanelModel& model, const ScreenLayout& layout, const Fonts& fonts);

}  // namespace orrery
