#pragma once

#include <map>
#include <optional>
#include <set>

#include "assets/file.hpp"

namespace orrery {

/// What a project's folder holds, by paths from that folder.
struct ProjectFiles {
  std::set<Path> kept;
  /// Each file or whole folder that is no part of the work, with the reason.
  std::map<Path, std::string> leftOut;
};

/// Links are followed, since they would lead nowhere on another machine.
ProjectFiles listProject(const Path& root);

/// An absolute path with no `..` in it.
Path plainPath(const Path& file);

/// The path to a file from a folder; absent if it lies elsewhere.
std::optional<Path> pathWithin(const Path& folder, const Path& file);

/// With forward slashes on every system.
std::string portableText(const Path& path);

/// From the project's folder if the file is in it, and else from the scene's. A report shows no home folder.
std::string shownName(const Path& file, const Path& root, const Path& scene);

/// Makes the folders that it needs, and keeps the file's permissions.
void copyFile(const Path& from, const Path& to);

}  // namespace orrery
