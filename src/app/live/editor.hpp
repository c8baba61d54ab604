#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/live/drag.hpp"
#include "app/live/picker.hpp"
#include "app/live/session_state.hpp"
#include "ui/panel/editing.hpp"

namespace orrery {

/// Makes every change to the scene in flight: loads, the panel's edits, drags and drops. One that fails changes
/// nothing, and the user is told why.
class Editor {
 public:
  Editor(SessionState& state, Picker& picker) : state_(state), picker_(picker) {}

  /// `verb` begins the notice, as in "Reloaded scene.toml". False if the load fails, and the old scene flies on.
  bool load(const SceneSource& source, std::string_view verb);

  EditorView view();
  void perform(const EditRequest& request);
  /// Call once a frame, after the panel is drawn. All that one use of a field or one drag does is undone together.
  void endFrame(bool panelBusy, std::optional<KeyPath> dropTarget);

  /// A file that is dropped on the window, with the pixel of the picture that it fell on.
  void drop(const Path& file, std::optional<glm::ivec2> pixel);

  /// The three steps of a drag in the view. `pixels` is how far the mouse has gone since the first.
  void grab(glm::ivec2 pixel);
  void dragBy(glm::dvec2 pixels) { travel_ = pixels; }
  void release();
  bool dragging() const { return drag_.has_value(); }

  /// Goes on at once if nothing is unsaved, and otherwise once the user has saved or discarded it.
  void afterAsking(std::string_view doing, std::function<void()> goOn);
  bool asking() const { return !question_.empty(); }
  /// For when there is no time to ask: writes any unsaved edits into a new file beside the scene.
  void rescue() const;

 private:
  /// Runs an edit, and reports any Error as a refusal.
  void attempt(const std::function<void()>& edit);
  void carryOut(const EditRequest& request);
  void change(const TomlText& text);
  void show(Document document);
  void restart();
  void catchUp();

  const Listing* selected();
  void select(const KeyPath& thing);
  void set(const KeyPath& key, const std::string& literal);
  void dropImage(const Path& file);
  void moveDragged();
  void save();
  void answer(bool goOn);

  SessionState& state_;
  Picker& picker_;

  /// A light or a part can be selected here, though not in the world.
  std::optional<KeyPath> selected_;
  /// As they were when that was last brought up to date.
  TomlText seenText_;
  std::string seenSelection_;

  std::optional<Drag> drag_;
  std::optional<glm::dvec2> travel_;
  KeyPath lastKey_;
  std::optional<KeyPath> dropTarget_;
  std::string problem_;
  std::string question_;
  std::function<void()> goOn_;
};

}  // namespace orrery
