#include "handin/zip/staging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <toml++/toml.h>

#include <sstream>

#include "app/bundle.hpp"
#include "assets/file_finder.hpp"
#include "handin/origin.hpp"
#include "handin/project.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

/// Where each file goes. Those from outside keep their places among one another, since models name their maps so.
class Places {
 public:
  Places(const Path& root, const std::vector<Path>& files) : root_(root) {
    for (const Path& file : files) {
      if (pathWithin(root, file)) continue;
      if (outside_.empty()) outside_ = plainPath(file).parent_path();
      while (outside_.has_relative_path() && !isBelow(outside_, file)) outside_ = outside_.parent_path();
    }
    for (int number = 2; exists(root / imported_); ++number) imported_ = fmt::format("imported-{}", number);
  }

  Path of(const Path& file) const {
    if (const auto place = pathWithin(root_, file)) return *place;
    // Two drives have no folder in common.
    return imported_ /
           (isBelow(outside_, file) ? plainPath(file).lexically_relative(outside_) : plainPath(file).relative_path());
  }

 private:
  static bool isBelow(const Path& folder, const Path& file) {
    return std::ranges::mismatch(folder, plainPath(file)).in1 == folder.end();
  }

  Path root_;
  Path outside_;
  Path imported_ = "imported";
};

using Strings = std::map<toml::source_position, const toml::value<std::string>*, std::greater<>>;

/// Every string that may be a path, whatever its key, since a behavior may add keys of its own.
void gatherStrings(const toml::node& node, Strings& strings) {
  static const std::set<std::string_view> kWords{"caption", "counter", "label",  "message", "name", "parent",
                                                 "reach",   "select",  "target", "text",    "title"};
  if (node.is_string()) strings[node.source().begin] = node.as_string();
  if (node.is_array()) {
    for (const toml::node& entry : *node.as_array()) gatherStrings(entry, strings);
  }
  if (!node.is_table()) return;
  for (const auto& [key, value] : *node.as_table()) {
    if (!kWords.contains(key.str())) gatherStrings(value, strings);
  }
}

/// toml++ counts columns in characters, from 1.
std::size_t offsetOf(const std::string& text, toml::source_position position) {
  std::size_t offset = 0;
  for (std::uint32_t line = 1; line < position.line; ++line) offset = text.find('\n', offset) + 1;
  for (std::uint32_t column = 1; column < position.column; ++column) {
    do ++offset;
    while (offset < text.size() && (text[offset] & 0xC0) == 0x80);
  }
  return offset;
}

/// The scene's text, with each path that would miss its file in the copy replaced.
std::string relocatedText(const Path& scene, const std::vector<Path>& files, const Places& places) {
  std::set<Path> named;
  // A sky is named by its folder.
  for (const Path& file : files) named.insert({plainPath(file), plainPath(file).parent_path()});
  const Path folder = places.of(scene).parent_path();

  std::string text = readText(scene);
  const toml::table root = toml::parse(text);
  Strings lastFirst;
  gatherStrings(root, lastFirst);
  FileFinder finder;
  for (const auto& [start, value] : lastFirst) {
    auto found = finder.find(scene.parent_path(), value->get());
    if (found && !found->has_filename()) found = found->parent_path();
    if (!found || !named.contains(plainPath(*found))) continue;
    const Path wanted = (Path("/") / places.of(*found)).lexically_relative(Path("/") / folder);
    if (wanted == pathFromText(value->get()).lexically_normal()) continue;
    std::ostringstream quoted;
    quoted << toml::value(portableText(wanted));
    const std::size_t begin = offsetOf(text, start);
    text.replace(begin, offsetOf(text, value->source().end) - begin, quoted.str());
  }
  return text;
}

Scene readCopy(const Path& copy) {
  Warnings repeated;
  return readScene(defaultSceneFile(copy), copy, repeated);
}

/// Each file that a model names itself, with the files that may name it.
std::multimap<Path, Path> namersOf(const Scene& scene) {
  std::set<std::shared_ptr<const Model>> models;
  for (const Object& object : scene.objects) models.insert(object.model);
  for (const Belt& belt : scene.belts) models.insert(belt.shapes.begin(), belt.shapes.end());
  models.erase(nullptr);
  std::multimap<Path, Path> namers;
  for (const auto& model : models) {
    for (const Path& file : filesOf(Scene{.objects = {Object{.model = model}}})) {
      if (file == model->path) continue;
      namers.emplace(file, model->path);
      for (const Path& library : model->libraries) namers.emplace(file, library);
    }
  }
  return namers;
}

}  // namespace

std::set<Path> stageScene(const Job& job, const Path& copy) {
  const std::vector<Path> files = filesOf(job.scene);
  const Places places(job.root, files);
  std::set<Path> staged;
  const auto put = [&](const Path& file, const Path& place) {
    if (staged.insert(place).second) copyFile(file, copy / place);
  };
  for (const Path& file : files) put(file, places.of(file));
  const Path scene = places.of(job.scene.path);
  const std::string text = relocatedText(job.scene.path, files, places);
  if (text != readText(job.scene.path)) writeFile(copy / scene, text);
  remove(copy / kSceneChoiceFile);
  if (copy / scene != defaultSceneFile(copy)) writeFile(copy / kSceneChoiceFile, portableText(scene) + '\n');

  // A model's own paths cannot be rewritten, but its readers try ever shorter tails of one that fails. So a map that
  // the copy finds only on this machine, or not at all, also goes beside the file that names it.
  std::set<Path> found;
  for (const Path& file : filesOf(readCopy(copy))) found.insert(pathWithin(copy, file).value_or(Path()));
  for (const auto& [file, namer] : namersOf(job.scene)) {
    if (found.contains(places.of(file)) || pathWithin(namer.parent_path(), file)) continue;
    put(file, places.of(namer).parent_path() / plainPath(file).parent_path().filename() / file.filename());
  }
  return staged;
}

void checkStagedScene(const Job& job, const Path& copy) {
  const Scene scene = readCopy(copy);
  const auto namers = namersOf(scene);
  FileFinder finder;
  std::set<std::string> contents;
  for (const Path& file : filesOf(scene)) {
    if (pathWithin(copy, file)) contents.insert(fingerprintOf(file));
    // An absolute path in a model still works here. Under a name that does not, it is sought as it will be elsewhere.
    for (auto [namer, end] = namers.equal_range(file); namer != end && !pathWithin(copy, file); ++namer) {
      const auto twin = finder.search(namer->second.parent_path(), "elsewhere/" + portableText(file.relative_path()));
      if (twin && pathWithin(copy, *twin)) contents.insert(fingerprintOf(*twin));
    }
  }
  for (const Path& file : filesOf(job.scene)) {
    if (file != job.scene.path && !contents.contains(fingerprintOf(file)))
      throw Error(toText(file) + ": the packed scene does not find this file. Move it beside the file that names it");
  }
}

}  // namespace orrery
