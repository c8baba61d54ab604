#include "handin/project.hpp"

#include <regex>

#include "assets/file_finder.hpp"

namespace orrery {
namespace {

/// Empty for what belongs to the work. `place` is a path from the root.
std::string whyLeftOut(const Path& root, const Path& place) {
  static const std::pair<std::regex, const char*> kRules[] = {
      {std::regex(R"(\.(ci|github|clang-format|clang-tidy|gitattributes|gitignore))"), ""},
      {std::regex(R"((.*/)?\.[^/]*)"), "hidden"},
      {std::regex(R"(build|bin/orrery(\.exe)?|lib/orrery|.*\.(o|a|exe|pdb))"), "build output"},
      {std::regex(R"(.*(~|\.(bak|orig|swp|tmp|log))|(.*/)?(Thumbs\.db|__pycache__))"), "a backup, log or cache"},
      {std::regex(R"(CMakeUserPresets\.json|.*\.(pem|key)|(.*/)?id_(rsa|ecdsa|ed25519))"), "private"},
      {std::regex(R"((.*/)?orrery(-[0-9]+)?\.png)"), "a screenshot"},
      {std::regex(R"([^/]*\.zip)"), "an archive"}};
  const std::string name = portableText(place);
  for (const auto& [pattern, reason] : kRules) {
    if (std::regex_match(name, pattern)) return reason;
  }
  const Path entry = root / place;
  std::error_code ignored;
  if (!is_directory(entry, ignored)) return is_regular_file(entry, ignored) ? "" : "a broken link, or not a file";
  if (exists(entry / "CMakeCache.txt", ignored)) return "build output";
  const Path target = canonical(entry);
  for (Path above = entry.parent_path(); above != root.parent_path(); above = above.parent_path()) {
    if (pathWithin(target, canonical(above))) return "a link to a folder that holds it";
  }
  return {};
}

void walk(const Path& root, const Path& folder, ProjectFiles& files) {
  for (const Path& entry : listFolder(root / folder)) {
    const Path place = folder / entry.filename();
    if (const std::string reason = whyLeftOut(root, place); !reason.empty()) {
      files.leftOut[place] = reason;
    } else if (is_directory(entry)) {
      walk(root, place, files);
    } else {
      files.kept.insert(place);
    }
  }
}

}  // namespace

ProjectFiles listProject(const Path& root) {
  ProjectFiles files;
  walk(root, {}, files);
  return files;
}

Path plainPath(const Path& file) {
  const Path normal = absolute(file).lexically_normal();
  // After a linked folder, `..` does not undo a step.
  std::error_code ignored;
  return equivalent(normal, file, ignored) ? normal : weakly_canonical(absolute(file));
}

std::optional<Path> pathWithin(const Path& folder, const Path& file) {
  const Path plain = plainPath(file);
  for (const Path& place : {plain.lexically_relative(plainPath(folder)),
                            weakly_canonical(plain).lexically_relative(weakly_canonical(folder))}) {
    if (!place.empty() && *place.begin() != "..") return place;
  }
  return std::nullopt;
}

std::string portableText(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string shownName(const Path& file, const Path& root, const Path& scene) {
  for (const Path& folder : {root, plainPath(scene).parent_path()}) {
    if (const auto place = pathWithin(folder, file)) return portableText(*place);
  }
  return portableText(plainPath(file).parent_path().filename() / file.filename());
}

void copyFile(const Path& from, const Path& to) {
  create_directories(to.parent_path());
  copy_file(from, to, std::filesystem::copy_options::overwrite_existing);
  permissions(to, std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
}

}  // namespace orrery
