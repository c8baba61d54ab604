#pragma once

#include <optional>

#include "app/window.hpp"
#include "scene/settings.hpp"
#include "ui/screen_layout.hpp"
#include "world/controls.hpp"

namespace orrery {

/// Decides what the mouse is doing: working the panel, clicking, steering, or moving the selection, the divider or the
/// magnifier. A press keeps its purpose until its release, wherever the cursor goes.
class Mouse {
 public:
  void move(const CursorEvent& event, const ScreenLayout& layout, Settings& settings);
  /// Gives the pixel of the scene's picture that was clicked, if this release ends a click.
  std::optional<glm::ivec2> button(const ButtonEvent& event, const ScreenLayout& layout, const Settings& settings);
  void wheel(const WheelEvent& event) { zoom_ += event.notches; }

  /// A locked mouse steers with no button down, and points at the middle of the picture.
  void lock(bool locked);
  bool locked() const { return locked_; }

  /// A drag that begins with Ctrl held carries the selection.
  void holdControl(bool held) { control_ = held; }
  /// How far such a drag has gone, in pixels, while it lasts.
  std::optional<glm::dvec2> carried() const;

  bool onPanel(const ScreenLayout& layout) const;
  /// The pixel of the scene's picture that a click would pick. Absent during a drag.
  std::optional<glm::ivec2> pointsAt(const ScreenLayout& layout) const;
  /// Centers the magnifier, if it is on, where the mouse points.
  void placeMagnifier(const ScreenLayout& layout, Settings& settings) const;

  /// Adds the steering and the wheel's travel since the last call.
  void takeInto(Controls& controls);

 private:
  enum class Purpose { None, Panel, Click, Steer, Divider, Carry };

  Purpose purposeOf(Button button, const ScreenLayout& layout, const Settings& settings) const;

  std::optional<glm::dvec2> cursor_;
  bool locked_ = false;
  bool control_ = false;
  std::optional<glm::dvec2> beforeLock_;
  Purpose purpose_ = Purpose::None;
  Button held_ = Button::Left;
  glm::dvec2 pressedAt_{0};
  glm::dvec2 look_{0};
  double zoom_ = 0;
};

}  // namespace orrery
