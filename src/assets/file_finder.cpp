#include "assets/file_finder.hpp"

#include <algorithm>

#include "assets/code_pages.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;

/// No system opens a longer path, and trying each of its tails would be slow.
constexpr std::size_t kLongestName = 4096;

bool isPresent(const Path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool isFile(const std::optional<Path>& path) {
  std::error_code ignored;
  return path && fs::is_regular_file(*path, ignored);
}

std::vector<std::string> stepsOf(std::string_view name) {
  std::vector<std::string> steps(1);
  for (const char c : name) {
    if (c != '/' && c != '\\') {
      steps.back() += c;
    } else if (!steps.back().empty()) {
      steps.emplace_back();
    }
  }
  if (steps.back().empty()) steps.pop_back();
  return steps;
}

/// One spelling for each file, so that it is loaded once. `..` stays where it leads out of a linked folder.
Path tidied(const Path& path) {
  const Path normal = path.lexically_normal();
  std::error_code ignored;
  return fs::equivalent(normal, path, ignored) ? normal : path;
}

}  // namespace

std::vector<Path> listFolder(const Path& folder) {
  std::vector<Path> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(folder / ".", failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    entries.push_back(folder / entry->path().filename());
  }
  std::ranges::sort(entries);
  return entries;
}

std::optional<Path> FileFinder::descend(Path folder, std::span<const std::string> steps) {
  for (const std::string& step : steps) {
    if (const Path exact = folder / pathFromText(step); isPresent(exact)) {
      folder = exact;
      continue;
    }
    const auto [listing, isNew] = listings_.try_emplace(folder);
    if (isNew) {
      for (const Path& entry : listFolder(folder)) listing->second.emplace(lowercase(toText(entry.filename())), entry);
    }
    const auto match = listing->second.find(lowercase(step));
    if (match == listing->second.end()) return std::nullopt;
    folder = match->second;
  }
  return tidied(folder);
}

std::optional<Path> FileFinder::find(const Path& folder, std::string_view name) {
  if (name.empty() || name.size() > kLongestName) return std::nullopt;
  const Path written = pathFromText(name);
  if (isPresent(folder / written)) return tidied(folder / written);
  return descend(written.has_root_path() ? written.root_path() : folder, stepsOf(toText(written.relative_path())));
}

std::optional<Path> FileFinder::search(const Path& folder, std::string_view name) {
  if (name.size() > kLongestName) return std::nullopt;
  if (name.size() > 2 && name.front() == '"' && name.back() == '"') name = name.substr(1, name.size() - 2);
  if (auto found = searchSpelling(folder, name)) return found;
  if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; })) return std::nullopt;
  // A model does not say which code page its names are in. The right one is the one that names a file.
  for (const std::string& reading : codePageReadings(name)) {
    if (auto found = searchSpelling(folder, reading)) return found;
  }
  return std::nullopt;
}

std::optional<Path> FileFinder::searchSpelling(const Path& folder, std::string_view name) {
  if (auto found = find(folder, name); isFile(found)) return found;
  const std::vector<std::string> steps = stepsOf(name);
  if (steps.empty()) return std::nullopt;
  for (std::size_t first = 0; first < steps.size(); ++first) {
    if (auto found = descend(folder, std::span(steps).subspan(first)); isFile(found)) return found;
  }
  for (const char* usual : {"textures/", "texture/", "tex/", "maps/", "images/", "materials/", "../textures/"}) {
    if (auto found = find(folder, usual + steps.back()); isFile(found)) return found;
  }
  return std::nullopt;
}

}  // namespace orrery
