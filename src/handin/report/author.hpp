#pragma once

#include <map>

#include "assets/file.hpp"

namespace orrery {

/// What report/author.toml says.
struct Author {
  std::string title;
  std::string name;
  std::string course;
  std::string reused;
  /// By the name of a file or a folder, with as many of the folders above it as the author cares to give.
  std::map<std::string, std::string> credits;

  /// Empty for none. A file's own credit beats its folder's, and a longer path a shorter.
  std::string creditFor(const Path& file) const;
};

/// A missing file says nothing. Throws Error.
Author readAuthor(const Path& file);

}  // namespace orrery
