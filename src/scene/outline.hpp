#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/key_path.hpp"
#include "scene/table.hpp"

// What the reader learns of a scene file's form while it reads. The editor has no list of keys of its own.

namespace orrery {

/// The lists whose entries stand somewhere in the scene.
constexpr std::array<std::string_view, 5> kThingLists{"body", "ship", "part", "belt", "light"};

/// One entry of those lists.
struct Listing {
  std::string list;
  std::size_t entry = 0;
  /// As given, or as made up by the reader. A part or a light may have none.
  std::string name;
  std::string parent;
  /// Into the scene's objects, belts or lights. Absent for a belt with no asteroids, which the scene leaves out.
  std::optional<std::size_t> index;

  KeyPath path() const { return {list, entry}; }
  bool isObject() const { return list != "belt" && list != "light"; }
};

/// A key that the reader asked for, whether or not the file has it.
struct KeyInfo {
  enum class Kind { Flag, Text, Word, Numbers, Whole, Points, Table, List };

  KeyPath path;
  Kind kind = Kind::Text;
  bool given = false;
  /// The value, or else the default. A flag is 0 or 1. Both are empty for a key that is absent and has no default.
  std::vector<double> numbers;
  std::string text;
  Range range;
  /// How many numbers it takes.
  std::size_t count = 1;
  std::vector<std::string> words;
};

struct Outline {
  /// Set before reading: the thing whose keys are wanted, or the top for those of the scene itself.
  KeyPath subject;
  /// In the order that they were asked for, with each table or list before what it holds.
  std::vector<KeyInfo> keys;
  std::vector<Listing> things;

  const Listing* find(const KeyPath& path) const {
    const auto* list = path.size() == 2 ? std::get_if<std::string>(&path[0]) : nullptr;
    const auto isThere = [&](const Listing& thing) {
      return list && thing.list == *list && path[1] == KeyStep(thing.entry);
    };
    const auto match = std::ranges::find_if(things, isThere);
    return match == things.end() ? nullptr : &*match;
  }
};

}  // namespace orrery
