#pragma once

#include <vector>

#include "assets/file.hpp"

namespace orrery {

/// Notices when any of some files is saved, created or removed.
class FileWatch {
 public:
  explicit FileWatch(std::vector<Path> files = {});

  /// True once for each change, when two calls in a row have seen the same thing. That gives an editor time to finish.
  bool changed();

  /// Watches these too, from now on.
  void add(const std::vector<Path>& files);
  /// The file as it is now will not count as a change.
  void accept(const Path& file);

 private:
  std::vector<Path> files_;
  std::vector<FileStamp> reported_;
  std::vector<FileStamp> seen_;
};

}  // namespace orrery
