#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "assets/image/image.hpp"

namespace orrery {

/// What a recipe is given: where to write, how finely to work, and a way to show progress.
struct BakeContext {
  /// The folder that holds textures/, models/ and skybox/.
  Path root;
  /// Multiplies every image's width and height. Below 1 for drafts.
  float scale = 1;
  /// Told the name of the current step and the share of it that is done. Never called from two threads at once.
  std::function<void(std::string_view step, float done)> progress;

  /// The size at which to bake an image whose shipped size is `full`.
  Size scaled(Size full) const;

  /// `relative` under the root, with its folder created.
  Path output(const Path& relative) const;

  /// Calls `work(i)` for each i below `count`, on every core, and reports progress.
  void forEach(std::string_view step, int count, const std::function<void(int)>& work) const;
};

/// One asset, or a few that share their data. The same seeds give the same files, whatever else is baked.
struct Recipe {
  std::string name;
  std::function<void(const BakeContext&)> bake;
};

}  // namespace orrery
