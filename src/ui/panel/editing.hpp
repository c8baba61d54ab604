#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "scene/outline.hpp"

// What passes between the panel and the application's editor.

namespace orrery {

/// The panel only asks, since an edit replaces the very scene that is being drawn.
struct EditRequest {
  enum class Verb {
    // Of the key at `path`.
    Set,
    Reset,
    Start,
    /// To the list at `path`.
    Add,
    /// The thing at `path`.
    Select,
    // Of the selected thing.
    Duplicate,
    Delete,
    // Of the whole file.
    KeepSettings,
    Undo,
    Redo,
    Save,
    Discard,
    KeepEditing
  };

  Verb verb = Verb::Select;
  KeyPath path;
  /// The value for Set, as TOML writes it.
  std::string literal;
};

struct EditorView {
  /// The scene's things, with the keys of this subject. It lasts until the next call.
  std::function<const Outline&(const KeyPath& subject)> outline;
  std::optional<KeyPath> selected;
  /// In the window's pixels: where the selected thing is, if it is a light or a part, which get no outline.
  std::optional<glm::vec2> marker;

  std::string fileName;
  bool unsaved = false;
  bool canUndo = false;
  bool canRedo = false;
  /// Why the last edit was refused, or a warning that it led to.
  std::string problem;
  /// Not empty while the user has to decide about the unsaved edits.
  std::string question;
};

}  // namespace orrery
