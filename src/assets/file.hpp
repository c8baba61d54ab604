#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "assets/limits.hpp"

namespace orrery {

using Path = std::filesystem::path;

/// All text in Orrery is UTF-8, whatever the system's code page. A name that is not Unicode is kept as it is, or on
/// Windows gets question marks; neither function throws.
Path pathFromText(std::string_view text);
std::string toText(const Path& path);

/// In lower case, with its dot.
std::string extensionOf(const Path& path);

/// What changes when a file is saved. A missing file has one too, made of the values that stand for failure.
struct FileStamp {
  Path path;
  std::filesystem::file_time_type time;
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};

std::vector<FileStamp> stampsOf(const std::vector<Path>& files);

/// Throws Error unless `path` is an ordinary file of at most `mostBytes`.
std::size_t checkFile(const Path& path, std::size_t mostBytes = limits::kFileBytes);

/// Throws Error.
std::string readFile(const Path& path, std::size_t mostBytes = limits::kFileBytes);

/// The file without its byte-order mark. Throws Error, also for UTF-16 and for binary data.
std::string readText(const Path& path, std::size_t mostBytes = limits::kFileBytes);

/// The absolute name of the file that writing to `path` makes or replaces: the far end of any links.
Path destinationOf(const Path& path);

/// The one way in which files are written. A hidden draft beside the file takes its name when it is complete, so a
/// failure leaves any earlier file whole. Links are followed. A device or a pipe is written to, never replaced.
class PendingFile {
 public:
  /// Throws Error, without changing any file, if `path` cannot be written or is read-only.
  explicit PendingFile(Path path);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  /// Removes a draft that was not committed.
  ~PendingFile();

  /// Where the bytes go, for another program to write.
  const Path& draft() const { return draft_.empty() ? path_ : draft_; }
  /// Each throws Error.
  void write(std::string_view bytes) const;
  void commit();
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  Path path_;
  Path destination_;
  /// Empty for a device or a pipe.
  Path draft_;
};

/// Writes a whole PendingFile. Throws Error.
void writeFile(const Path& path, std::string_view bytes);

/// Never overwrites: if `x.png` is taken it writes `x-2.png`, and so on. Returns the name used. Throws Error.
Path writeNewFile(const Path& path, std::string_view bytes);

}  // namespace orrery
