#include "app/live/file_watch.hpp"

#include <algorithm>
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

void FileWatch::add(const std::vector<Path>& files) {
  for (const FileStamp& stamp : stampsOf(files)) {
    if (std::ranges::count(files_, stamp.path) > 0) continue;
    files_.push_back(stamp.path);
    reported_.push_back(stamp);
    seen_.push_back(stamp);
  }
}

void FileWatch::accept(const Path& file) {
  for (std::size_t i = 0; i < files_.size(); ++i) {
    if (files_[i] == file) reported_[i] = seen_[i] = stampsOf({file}).front();
  }
}

}  // namespace orrery
