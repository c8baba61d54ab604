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

/// All text in Orrery is UTF-8, whatever the system's code page.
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

/// Writes beside `path` and then renames, so a failure leaves any earlier file whole. A device or a pipe is written
/// to, never replaced. Throws Error.
void writeFile(const Path& path, std::string_view bytes);

/// Never overwrites: if `x.png` is taken it writes `x-2.png`, and so on. Returns the name used. Throws Error.
Path writeNewFile(const Path& path, std::string_view bytes);

}  // namespace orrery
