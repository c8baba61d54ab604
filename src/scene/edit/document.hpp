#pragma once

#include <memory>
#include <string>
#include <vector>

#include "assets/file.hpp"
#include "scene/edit/toml_text.hpp"

namespace orrery {

/// A scene file and the edits that have not been saved into it. It is a value, so a change can be tried on a copy.
class Document {
 public:
  /// Reads the file. Throws Error.
  explicit Document(Path file);

  const Path& file() const { return file_; }
  /// With the edits.
  const TomlText& text() const { return text_; }
  /// As the file was last read or written.
  const TomlText& onDisk() const { return disk_; }
  bool unsaved() const { return text_.text() != disk_.text(); }

  /// All the changes of one gesture, such as a drag, are undone together.
  void change(TomlText text);
  void endGesture() { inGesture_ = false; }
  bool canUndo() const { return !done_.empty(); }
  bool canRedo() const { return !undone_.empty(); }
  /// Each leaves alone whatever another program has changed in the file meanwhile.
  void undo();
  void redo();

  /// Whether another program has changed the file. One that is gone has no change to lose. Throws Error.
  bool outdated() const;
  /// Reads the file again, and makes the unsaved edits in it. Gives the edits that yielded to a change in the file;
  /// until the next edit, they come back if that change is taken back. Throws Error.
  std::vector<std::string> reload();
  /// Throws Error, also if the document is outdated.
  void save();

 private:
  /// Unparsed, which takes far less memory.
  using Snapshot = std::shared_ptr<const std::string>;
  struct Step {
    Snapshot before;
    Snapshot after;
  };

  void setText(TomlText text);
  void turnBack(std::vector<Step>& from, std::vector<Step>& to);

  Path file_;
  TomlText disk_;
  TomlText text_;
  /// The two above at the last edit. Their difference is what a reload makes again.
  TomlText base_;
  TomlText edited_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  bool inGesture_ = false;
};

}  // namespace orrery
