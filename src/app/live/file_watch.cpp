#include "app/live/file_watch.hpp"

#include <utility>

namespace orrery {

FileWatch::FileWatch(std::vector<Path> files)
    : files_(std::move(files)), reported_(stampsOf(files_)), seen_(reported_) {}

bool FileWatch::changed() {
  const std::vector<FileStamp> before = std::exchange(seen_, stampsOf(files_));
  if (seen_ != before || seen_ == reported_) return false;
  reported_ = seen_;
  return true;
}

}  // namespace orrery
