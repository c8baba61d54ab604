#pragma once

#include <future>
#include <memory>

#include "app/live/file_watch.hpp"
#include "app/scene_source.hpp"
#include "app/stage.hpp"
#include "app/stopwatch.hpp"
#include "app/window.hpp"

namespace orrery {

/// The window's stage, which can be replaced in flight. A new one is built whole before the old one goes, so a load
/// that throws Error changes nothing. A long load shows its progress in the window's title.
class LiveStage {
 public:
  /// `reading` gives the scene of `source`.
  LiveStage(Window& window, SceneSource source, std::future<Scene> reading, WorldStart start);

  Stage& operator*() const { return *stage_; }
  Stage* operator->() const { return stage_.get(); }
  const SceneSource& source() const { return source_; }

  /// Whether a scene, model, image or shader has been saved. It looks a few times a second. After a load that failed,
  /// a new file beside any of them counts too, since it may be the one that was missing.
  bool edited(bool failed);
  /// Keeps the time, the ship and the camera, unless `source` is another scene. Every program that the new
  /// stage can need must compile first. `settings` take over whatever the scene now starts with differently.
  void load(const SceneSource& source, Settings& settings);

  /// Names the scene in the window's title.
  void showTitle() const;

 private:
  std::unique_ptr<Stage> build(const SceneSource& source, std::future<Scene> reading, const WorldStart& start);

  Window& window_;
  SceneSource source_;
  WorldStart start_;
  FileWatch watch_;
  FileWatch folders_;
  Stopwatch sinceLook_;
  std::unique_ptr<Stage> stage_;
};

}  // namespace orrery
