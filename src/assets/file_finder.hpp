#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/file.hpp"

namespace orrery {

/// What a folder holds, sorted by name; nothing if it cannot be listed.
std::vector<Path> listFolder(const Path& folder);

/// Finds the files that other files name, though they were written on another system. Lists each folder once.
class FileFinder {
 public:
  /// `name` from `folder`, with either kind of slash and in any letter case.
  std::optional<Path> find(const Path& folder, std::string_view name);

  /// Also tries ever shorter tails of the name, as another machine's absolute path needs, and then the folders in
  /// which downloaded models keep their maps. The name may be in an old code page. Finds ordinary files only.
  std::optional<Path> search(const Path& folder, std::string_view name);

 private:
  std::optional<Path> searchSpelling(const Path& folder, std::string_view name);
  std::optional<Path> descend(Path folder, std::span<const std::string> steps);

  /// For each folder, its entries by their names in lower case.
  std::map<Path, std::map<std::string, Path>> listings_;
};

}  // namespace orrery
