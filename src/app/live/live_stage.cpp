#include "app/live/live_stage.hpp"

#include <fmt/format.h>

#include <set>

#include "app/cli/options.hpp"
#include "app/messages.hpp"
#include "app/scene_files.hpp"
#include "scene/asset_reader.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

constexpr double kSecondsBetweenLooks = 0.2;
constexpr std::chrono::milliseconds kTitleInterval{100};

std::string nameOf(const SceneSource& source) { return toText(source.sceneFile().filename()); }

std::vector<Path> foldersOf(const Scene& scene) {
  std::set<Path> folders;
  for (const Path& file : filesOf(scene)) folders.insert(absolute(file).parent_path());
  return {folders.begin(), folders.end()};
}

template <class Result>
Result await(std::future<Result> result, const Progress& progress) {
  while (result.wait_for(kTitleInterval) != std::future_status::ready) progress(0);
  return result.get();
}

AssetCache modelsIn(const Scene& scene) {
  AssetCache assets;
  for (const Object& object : scene.objects) {
    if (object.model) assets.models[object.model->path] = object.model;
  }
  for (const Belt& belt : scene.belts) {
    for (const auto& shape : belt.shapes) assets.models[shape->path] = shape;
  }
  return assets;
}

/// All about a scene that a renderer has to check before it can be trusted to draw it: its files, and the uniforms
/// that each of its shaders is given.
std::set<std::string> needsOf(const Scene& scene) {
  std::set<std::string> needs;
  for (const Path& file : filesOf(scene)) needs.insert(toText(file));
  const auto add = [&](std::string use, const UserShader& shader) {
    if (shader.file.empty()) return;
    for (const UserUniform& uniform : shader.uniforms) use += fmt::format(" {} {}", uniform.name, uniform.value.size());
    needs.insert(use + ' ' + toText(shader.file));
  };
  for (const Object& object : scene.objects) add("surface", object.material.shader);
  for (const Belt& belt : scene.belts) add("surface", belt.material.shader);
  for (const UserEffect& effect : scene.effects) add("effect", effect.shader);
  return needs;
}

Scene withShip(Scene scene, const SceneSource& source, AssetCache& assets) {
  Warnings warnings;
  const bool known = assets.models.contains(source.ship);
  fitShip(scene, source, assets, warnings);
  if (!known) std::ranges::for_each(warnings, warn);
  return scene;
}

Settings settingsAfter(const Settings& live, const Stage& old, const Stage& next) {
  const auto startOf = [](const Stage& each) { return Options{}.sceneSettings(each.scene, defaultQuality()); };
  return afterReload(live, startOf(old), startOf(next));
}

bool lacksMuchOf(const Scene& scene, const Scene& other) {
  return (other.player && !scene.player) || (scene.objects.empty() && !other.objects.empty());
}

/// A world is continued by name. So that a renamed thing stays the target, the old scene first takes on its new name.
void passOnNewName(Scene& old, const Scene& next) {
  if (old.objects.size() != next.objects.size()) return;
  const auto [was, is] = std::ranges::mismatch(old.objects, next.objects, {}, &Object::name, &Object::name);
  if (was != old.objects.end() && !next.find(was->name) && !old.find(is->name)) was->name = is->name;
}

}  // namespace

LiveStage::LiveStage(Window& window, SceneSource source, std::future<Scene> reading, WorldStart start)
    : window_(window),
      source_(std::move(source)),
      start_(std::move(start)),
      stage_(build(source_, await(std::move(reading), progressOf(source_)), start_, nullptr)),
      document_(source_.sceneFile()),
      assets_(modelsIn(stage_->scene)) {
  // An edit may rename it, and a reload keeps the selection anyway.
  start_.target.reset();
}

LiveStage::Reading LiveStage::read(const TomlText& text, const Path& file, AssetCache& assets, const KeyPath& subject) {
  Reading reading{.outline = {.subject = subject}};
  AssetReader reader(file.parent_path(), bundleFolder(), assets);
  reading.scene = readScene(text.text(), file, reader, reading.warnings, &reading.outline);
  return reading;
}

Draft LiveStage::draft(const std::optional<KeyPath>& subject) {
  if (!reading_ || (subject && *subject != reading_->outline.subject)) {
    try {
      reading_ = read(document_.text(), document_.file(), assets_, subject.value_or(KeyPath{}));
    } catch (const Error&) {
      // A file has gone since the last load. The reload that follows reports it, and until then there is nothing to
      // edit.
      reading_ = Reading{.outline = {.subject = subject.value_or(KeyPath{})}};
    }
  }
  return {document_.text(), reading_->scene, reading_->outline};
}

Progress LiveStage::progressOf(const SceneSource& source) const {
  return [&window = window_, name = nameOf(source)](float done) {
    window.setTitle(fmt::format("Orrery - loading {} {:.0f}%", name, done * 100));
    window.poll();
  };
}

std::unique_ptr<Stage> LiveStage::build(const SceneSource& source, Scene scene, const WorldStart& start,
                                        const Stage* earlier) {
  // Watched from before the images are read, so that no save is missed. If an edit names a broken image, mending that
  // image must count as an edit too.
  FileWatch watch(filesBehind(scene));
  if (source.scene == source_.scene && source.ship == source_.ship) watch_ = watch;
  auto stage = std::make_unique<Stage>(std::move(scene), start, progressOf(source), earlier);
  watch_ = std::move(watch);
  return stage;
}

bool LiveStage::edited(bool failed) {
  if (sinceLook_.seconds() < kSecondsBetweenLooks) return false;
  sinceLook_.restart();
  const bool added = failed && folders_.changed();
  return watch_.changed() || added;
}

std::vector<std::string> LiveStage::load(const SceneSource& source, Settings& settings) {
  folders_ = FileWatch(foldersOf(stage_->scene));
  const Path file = source.sceneFile();
  const bool continues = source.scene == source_.scene;
  Document document = continues ? document_ : Document(file);
  std::vector<std::string> conflicts = continues ? document.reload() : std::vector<std::string>{};
  // Many text editors save by emptying the file and then filling it.
  if (continues && document.onDisk().keys({}).empty() && !document_.onDisk().keys({}).empty()) {
    throw Error(toText(file) + ": the file is empty");
  }

  AssetCache assets;
  const auto readAll = [&] {
    // The file is checked alone first, so that an error's line number is that of the file.
    Reading reading = read(document.onDisk(), file, assets, {});
    std::ranges::for_each(reading.warnings, warn);
    try {
      if (document.unsaved()) reading = read(document.text(), file, assets, {});
    } catch (const Error& error) {
      throw Error(
          fmt::format("the unsaved edits do not fit the file as it now is; undo them or revert: {}", error.what()));
    }
    return withShip(std::move(reading.scene), source, assets);
  };
  const WorldStart start = continues ? start_ : WorldStart{};
  auto stage = build(source, await(std::async(std::launch::async, readAll), progressOf(source)), start, stage_.get());
  const Settings reloaded = settingsAfter(settings, *stage_, *stage);
  stage->compilePrograms(reloaded, 0);

  settings = reloaded;
  if (continues) continueFlight(*stage);
  if (!continues) whole_.reset();
  stage_ = std::move(stage);
  source_ = source;
  start_ = start;
  document_ = std::move(document);
  assets_ = std::move(assets);
  reading_.reset();
  return conflicts;
}

/// A file that is caught half written loses nothing: when the rest arrives, the flight goes on from before.
void LiveStage::continueFlight(Stage& next) {
  const bool mended = whole_ && lacksMuchOf(stage_->scene, next.scene);
  next.world.continueFrom((mended ? whole_ : stage_)->world);
  if (mended) next.world.jumpTo(stage_->world.time());
  if (whole_ && !lacksMuchOf(next.scene, whole_->scene)) whole_.reset();
  if (!whole_ && lacksMuchOf(next.scene, stage_->scene)) whole_ = std::move(stage_);
}

void LiveStage::edit(Document document, Settings& settings) {
  Reading reading = read(document.text(), document.file(), assets_, reading_ ? reading_->outline.subject : KeyPath{});
  Scene scene = withShip(reading.scene, source_, assets_);
  const bool prepared = std::ranges::includes(needsOf(stage_->scene), needsOf(scene));
  auto stage = prepared ? std::make_unique<Stage>(std::move(scene), start_, *stage_)
                        : std::make_unique<Stage>(std::move(scene), start_, progressOf(source_), stage_.get());
  const Settings edited = settingsAfter(settings, *stage_, *stage);
  if (!prepared) stage->compilePrograms(edited, 0);

  settings = edited;
  if (!prepared) watch_.add(filesOf(stage->scene));
  passOnNewName(stage_->scene, stage->scene);
  stage->world.continueFrom(stage_->world, Carry::None);
  stage_ = std::move(stage);
  document_ = std::move(document);
  reading_ = std::move(reading);
}

void LiveStage::save() {
  document_.save();
  watch_.accept(document_.file());
}

void LiveStage::showTitle() const {
  window_.setTitle(fmt::format("Orrery - {}{}", nameOf(source_), document_.unsaved() ? " (unsaved)" : ""));
}

}  // namespace orrery
