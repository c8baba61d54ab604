#pragma once

#include <string>
#include "app/live/session_state.hpp"
#include "app/stopwatch.hpp"

namespace orrery {

/// Shares the renderer's one open pick between clicks and the hover highlight, without waiting for either.
/// A pick that fails, as it does when its shader is broken, shows its error and finds nothing.
class Picker {
 public:
  explicit Picker(SessionState& state) : state_(state) {}

  void click(glm::ivec2 pixel);
  /// Waits to find what lies at a pixel, and selects nothing.
  Selection find(glm::ivec2 pixel);
  /// Call once a frame. Each pick costs a small draw, so it asks often only while the mouse moves, and not at all once
  /// the mouse has been left alone.
  void hover(const Settings& shown);
  void mouseMoved() { sinceMoved_.restart(); }

  /// Takes any answer that is ready, and selects it if it is a click's. Only a click is ever waited for.
  void collect(gl::Wait wait);
  /// Drops the open pick and the highlight, for when the scene has been replaced.
  void forget();

  /// The name of what the last click found.
  const std::string& picked() const { return picked_; }

 private:
  enum class Open { Nothing, Click, Hover, Find };

  void request(Open purpose, glm::ivec2 pixel);
  void fail(const std::string& error);

  SessionState& state_;
  Open open_ = Open::Nothing;
  std::string picked_;
  Stopwatch sinceMoved_;
  Stopwatch sinceAsked_;
};

}  // namespace orrery
