#pragma once

#include <optional>

#include "app/output/output_path.hpp"
#include "app/scene_source.hpp"
#include "assets/image/image.hpp"
#include "scene/settings.hpp"
#include "world/world.hpp"

namespace orrery {

enum class Command { Fly, Render, Bench, Check, WarmUp };

constexpr Size kDefaultSize{1280, 720};

/// What a command line asks for, checked. docs/command-line.md describes every option.
struct Options {
  Command command = Command::Fly;
  SceneSource source;
  std::optional<Size> size;
  WorldStart start;
  SettingsChange settings;
  bool tour = false;
  /// Where to write the last frame's state; empty for nowhere.
  Path state;

  OutputPath output;
  std::optional<int> frames;
  std::optional<double> fps;
  std::optional<glm::ivec2> pick;
  /// For the whole of a render.
  Controls held;

  /// The file that `check` reads.
  Path checked;
  bool json = false;

  /// What a scene starts with under this command, before `settings`. `quality` is the driver's default.
  Settings sceneSettings(const Scene& scene, Quality quality) const;
  /// The same with `settings` on top. A scene's own effects add names, so only now can one be found unknown.
  /// Throws UsageError.
  Settings startingSettings(const Scene& scene, Quality quality) const;
};

}  // namespace orrery
