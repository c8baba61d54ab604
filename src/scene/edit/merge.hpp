#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/edit/toml_text.hpp"

namespace orrery {

/// For each entry of a list in `before`, its place in that list in `after`, if it is still there. Entries are known by
/// their names, or else by having most of their keys in common.
std::vector<std::optional<std::size_t>> alignEntries(const TomlText& before, const TomlText& after,
                                                     const KeyPath& list);

struct Merged {
  TomlText text;
  /// What both sides changed, each as "Moon.radius".
  std::vector<std::string> conflicts;
};

/// A three-way merge, key by key: makes in `theirs` the changes that lead from `base` to `mine`.
/// Where both have changed the same thing, theirs stays.
Merged merge(const TomlText& base, const TomlText& mine, const TomlText& theirs);

}  // namespace orrery
