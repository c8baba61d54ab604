#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace orrery {

/// A key of a table, or a place in a list.
using KeyStep = std::variant<std::string, std::size_t>;

/// The way from the top of a TOML file to a value: body, 2, orbit, period.
using KeyPath = std::vector<KeyStep>;

inline KeyPath operator/(KeyPath path, KeyStep step) {
  path.push_back(std::move(step));
  return path;
}

inline KeyPath parentOf(KeyPath path) {
  path.pop_back();
  return path;
}

/// The path's last key; empty if it ends at a place in a list, or is the top.
inline std::string lastKey(const KeyPath& path) {
  const auto* key = path.empty() ? nullptr : std::get_if<std::string>(&path.back());
  return key ? *key : "";
}

inline bool startsWith(const KeyPath& path, const KeyPath& start) {
  return std::ranges::mismatch(start, path).in1 == start.end();
}

}  // namespace orrery
