#include "assets/file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "assets/error.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// Streams keep no cause of their own, but leave the system's in errno.
std::error_code lastCause() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

[[noreturn]] void failToRead(const Path& path, std::string_view cause) {
  throw Error(fmt::format("{}: cannot be read: {}", toText(path), cause));
}

void checkWritten(const Path& path, std::error_code cause) {
  if (cause) throw Error(fmt::format("{}: cannot be written: {}", toText(path), cause.message()));
}

std::error_code put(const Path& path, std::string_view bytes, std::ios::openmode mode = std::ios::trunc) {
  errno = 0;
  std::ofstream out(path, std::ios::binary | mode);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  return out ? std::error_code() : lastCause();
}

/// A name in the same folder as a target, and so on the same disk. Whatever is left under it is removed.
class Temporary {
 public:
  explicit Temporary(const Path& target)
      : path_(target.parent_path() / fmt::format(".orrery-{:08x}.tmp", std::random_device()())) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace

Path pathFromText(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string toText(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string extensionOf(const Path& path) { return lowercase(toText(path.extension())); }

std::vector<FileStamp> stampsOf(const std::vector<Path>& files) {
  std::vector<FileStamp> stamps;
  stamps.reserve(files.size());
  std::error_code missing;
  for (const Path& file : files) stamps.push_back({file, last_write_time(file, missing), file_size(file, missing)});
  return stamps;
}

std::size_t checkFile(const Path& path, std::size_t mostBytes) {
  std::error_code cause;
  const fs::file_status status = fs::status(path, cause);
  if (cause) failToRead(path, cause.message());
  if (!fs::is_regular_file(status)) failToRead(path, fs::is_directory(status) ? "it is a folder" : "it is not a file");
  const std::uintmax_t size = fs::file_size(path, cause);
  if (cause) failToRead(path, cause.message());
  if (size > mostBytes) {
    throw Error(
        fmt::format("{}: the file is larger than the limit of {} MiB", toText(path), mostBytes / limits::kMebibyte));
  }
  return size;
}

std::string readFile(const Path& path, std::size_t mostBytes) {
  std::string bytes(checkFile(path, mostBytes), '\0');
  errno = 0;
  std::ifstream in(path, std::ios::binary);
  if (!in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) failToRead(path, lastCause().message());
  return bytes;
}

std::string readText(const Path& path, std::size_t mostBytes) {
  std::string text = readFile(path, mostBytes);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw Error(toText(path) + ": the file is UTF-16 text; save it as UTF-8");
  }
  if (text.find('\0') != std::string::npos) {
    throw Error(toText(path) + ": the file holds NUL bytes, so it is binary or UTF-16; UTF-8 text is needed");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

void writeFile(const Path& path, std::string_view bytes) {
  std::error_code cause;
  const fs::file_status earlier = fs::status(path, cause);
  // Through a link, it is the file at the far end that is replaced.
  const Path target = fs::exists(earlier) ? fs::canonical(path, cause) : path;
  if (fs::exists(earlier)) {
    if (!fs::is_regular_file(earlier) || cause) return checkWritten(path, put(path, bytes));
    // A rename alone would replace a write-protected file.
    checkWritten(path, put(path, "", std::ios::app));
  }
  const Temporary temporary(target);
  checkWritten(path, put(temporary.path(), bytes));
  if (fs::exists(earlier)) fs::permissions(temporary.path(), earlier.permissions(), cause);
  fs::rename(temporary.path(), target, cause);
  checkWritten(path, cause);
}

Path writeNewFile(const Path& path, std::string_view bytes) {
  const Temporary whole(path);
  const Temporary empty(path);
  checkWritten(path, put(whole.path(), bytes));
  checkWritten(path, put(empty.path(), ""));
  Path name = path;
  std::error_code cause;
  // Copying is the standard library's one way to claim a name only if nobody else has it.
  for (int number = 2; !fs::copy_file(empty.path(), name, cause); ++number) {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(name, ignored))) checkWritten(name, cause);
    name.replace_filename(pathFromText(fmt::format("{}-{}{}", toText(path.stem()), number, toText(path.extension()))));
  }
  fs::rename(whole.path(), name, cause);
  checkWritten(name, cause);
  return name;
}

}  // namespace orrery
