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

[[noreturn]] void failToWrite(const Path& path, std::string_view cause) {
  throw Error(fmt::format("{}: cannot be written: {}", toText(path), cause));
}

void checkWritten(const Path& path, std::error_code cause) {
  if (cause) failToWrite(path, cause.message());
}

std::error_code put(const Path& path, std::string_view bytes, std::ios::openmode mode = std::ios::trunc) {
  errno = 0;
  std::ofstream out(path, std::ios::binary | mode);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  return out ? std::error_code() : lastCause();
}

/// In the same folder, and so on the same disk, where a rename is atomic.
Path hiddenNameBeside(const Path& path) {
  std::random_device random;
  return path.parent_path() / fmt::format(".orrery-{:08x}{:08x}.tmp", random(), random());
}

template <class Text>
std::string asciiOnly(const Text& text) {
  std::string ascii;
  for (const auto unit : text) ascii += unit > 0 && static_cast<unsigned>(unit) < 0x80 ? static_cast<char>(unit) : '?';
  return ascii;
}

}  // namespace

// Windows converts names to and from UTF-16, which throws for a malformed one. No file's name there holds a '?'.
Path pathFromText(std::string_view text) {
  try {
    return std::u8string(text.begin(), text.end());
  } catch (const std::system_error&) {
    return asciiOnly(text);
  }
}

std::string toText(const Path& path) {
  try {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
  } catch (const std::system_error&) {
    return asciiOnly(path.native());
  }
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

Path destinationOf(const Path& path) {
  // weakly_canonical() stops at a link whose file does not exist yet. The count ends a loop of links.
  constexpr int kMostLinks = 40;
  std::error_code cause;
  Path end = fs::absolute(path, cause);
  for (int i = 0; i < kMostLinks && fs::is_symlink(end, cause); ++i) {
    end = end.parent_path() / fs::read_symlink(end, cause);
  }
  const Path folder = fs::canonical(end.parent_path(), cause);
  return cause ? end : folder / end.filename();
}

PendingFile::PendingFile(Path path) : path_(std::move(path)) {
  using fs::perms;
  std::error_code cause;
  const fs::file_status earlier = fs::status(path_, cause);
  if (!fs::status_known(earlier)) fail(cause.message());
  if (fs::is_directory(earlier)) fail("it is a folder");
  if (fs::is_other(earlier)) return;
  destination_ = destinationOf(path_);
  if (fs::exists(earlier)) {
    // A rename would replace a protected file, and the administrator can open even a read-only one.
    constexpr perms kWritable = perms::owner_write | perms::group_write | perms::others_write;
    if ((earlier.permissions() & kWritable) == perms::none) fail("it is read-only");
    checkWritten(path_, put(path_, "", std::ios::app));
    // /dev/stdout can lead to an open file that has no name to take.
    if (!fs::exists(destination_, cause)) return;
  }
  draft_ = hiddenNameBeside(destination_);
  write("");
  if (fs::exists(earlier)) fs::permissions(draft_, earlier.permissions() | perms::owner_write, cause);
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  fs::remove(draft_, ignored);
}

void PendingFile::write(std::string_view bytes) const { checkWritten(path_, put(draft(), bytes)); }

void PendingFile::commit() {
  if (draft_.empty()) return;
  std::error_code cause;
  fs::rename(draft_, destination_, cause);
  checkWritten(path_, cause);
}

void PendingFile::fail(std::string_view cause) const { failToWrite(path_, cause); }

void writeFile(const Path& path, std::string_view bytes) {
  PendingFile file(path);
  file.write(bytes);
  file.commit();
}

Path writeNewFile(const Path& path, std::string_view bytes) {
  for (int number = 1;; ++number) {
    const std::string suffix = number > 1 ? fmt::format("-{}", number) : "";
    Path name = path.parent_path() / pathFromText(toText(path.stem()) + suffix + toText(path.extension()));
    std::error_code cause;
    if (fs::exists(fs::symlink_status(name, cause))) continue;
    PendingFile file(name);
    // Copying the empty draft is the standard library's one way to claim a name only if nobody else has it.
    fs::copy_file(file.draft(), name, cause);
    if (cause == std::errc::file_exists) continue;
    checkWritten(name, cause);
    try {
      file.write(bytes);
      file.commit();
      return name;
    } catch (const Error&) {
      fs::remove(name, cause);
      throw;
    }
  }
}

}  // namespace orrery
