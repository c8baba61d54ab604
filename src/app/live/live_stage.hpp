#pragma once

#include <future>
#include <memory>
#include <optional>

#include "app/live/file_watch.hpp"
#include "app/scene_source.hpp"
#include "app/stage.hpp"
#include "app/stopwatch.hpp"
#include "app/window.hpp"
#include "scene/asset_cache.hpp"
#include "scene/edit/document.hpp"
#include "scene/edit/edits.hpp"

namespace orrery {

/// The window's stage, and the document that it was read from. Both can be replaced in flight. A new stage is built
/// whole before the old one goes, so a load or an edit that throws Error changes nothing. A long load shows its
/// progress in the window's title.
class LiveStage {
 public:
  /// `reading` gives the scene of `source`.
  LiveStage(Window& window, SceneSource source, std::future<Scene> reading, WorldStart start);

  Stage& operator*() const { return *stage_; }
  Stage* operator->() const { return stage_.get(); }
  const SceneSource& source() const { return source_; }
  const Document& document() const { return document_; }

  /// The document as the reader sees it, with the keys of `subject` if one is given. It lasts until the next call.
  Draft draft(const std::optional<KeyPath>& subject = {});

  /// What the reader had to say of that draft.
  Warnings warnings() const { return reading_ ? reading_->warnings : Warnings{}; }

  /// Whether a scene, model, image or shader has been saved. It looks a few times a second. After a load that failed,
  /// a new file beside any of them counts too, since it may be the one that was missing.
  bool edited(bool failed);
  /// Reads every file again. Keeps the unsaved edits, the time, the ship and the camera, unless `source` is another
  /// scene. Every program that the new stage can need must compile first. `settings` take over whatever the scene now
  /// starts with differently. Gives the edits that yielded to a change in the file.
  std::vector<std::string> load(const SceneSource& source, Settings& settings);

  /// Shows a changed copy of the document. The ship and the camera stay where they are. Quick enough for every frame of
  /// a drag, unless it names a new file.
  void edit(Document document, Settings& settings);
  void endGesture() { document_.endGesture(); }
  void save();

  /// Names the scene in the window's title, and says if it is unsaved.
  void showTitle() const;

 private:
  struct Reading {
    Scene scene;
    Outline outline;
    Warnings warnings;
  };

  static Reading read(const TomlText& text, const Path& file, AssetCache& assets, const KeyPath& subject);
  Progress progressOf(const SceneSource& source) const;
  std::unique_ptr<Stage> build(const SceneSource& source, Scene scene, const WorldStart& start, const Stage* earlier);
  void continueFlight(Stage& next);

  Window& window_;
  SceneSource source_;
  WorldStart start_;
  FileWatch watch_;
  FileWatch folders_;
  Stopwatch sinceLook_;
  std::unique_ptr<Stage> stage_;
  /// The last stage before a reload took away the ship, or everything.
  std::unique_ptr<Stage> whole_;

  Document document_;
  AssetCache assets_;
  /// Made when it is first asked for, so that a flight with no editing pays nothing.
  std::optional<Reading> reading_;
};

}  // namespace orrery
