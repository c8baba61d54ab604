#include "app/live/live_stage.hpp"

#include <fmt/format.h>

#include <set>

#include "app/cli/options.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

constexpr double kSecondsBetweenLooks = 0.2;
constexpr std::chrono::milliseconds kTitleInterval{100};

std::string nameOf(const SceneSource& source) { return toText(source.sceneFile().filename()); }

std::vector<Path> filesBehind(const Scene& scene) {
  std::vector<Path> files = filesOf(scene);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(bundleFolder() / "shaders")) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

std::vector<Path> foldersOf(const Scene& scene) {
  std::set<Path> folders;
  for (const Path& file : filesOf(scene)) folders.insert(absolute(file).parent_path());
  return {folders.begin(), folders.end()};
}

}  // namespace

LiveStage::LiveStage(Window& window, SceneSource source, std::future<Scene> reading, WorldStart start)
    : window_(window), source_(std::move(source)), start_(std::move(start)) {
  stage_ = build(source_, std::move(reading), start_);
  // An edit may rename it, and a reload keeps the selection anyway.
  start_.target.reset();
}

std::unique_ptr<Stage> LiveStage::build(const SceneSource& source, std::future<Scene> reading,
                                        const WorldStart& start) {
  const auto report = [&, name = nameOf(source)](float done) {
    window_.setTitle(fmt::format("Orrery - loading {} {:.0f}%", name, done * 100));
    window_.poll();
  };
  while (reading.wait_for(kTitleInterval) != std::future_status::ready) report(0);
  Scene scene = reading.get();

  // Watched from before the images are read, so that no save is missed. If an edit names a broken image, mending that
  // image must count as an edit too.
  FileWatch watch(filesBehind(scene));
  if (source.scene == source_.scene && source.ship == source_.ship) watch_ = watch;
  auto stage = std::make_unique<Stage>(std::move(scene), start, report, stage_.get());
  watch_ = std::move(watch);
  return stage;
}

bool LiveStage::edited(bool failed) {
  if (sinceLook_.seconds() < kSecondsBetweenLooks) return false;
  sinceLook_.restart();
  const bool added = failed && folders_.changed();
  return watch_.changed() || added;
}

void LiveStage::load(const SceneSource& source, Settings& settings) {
  folders_ = FileWatch(foldersOf(stage_->scene));
  const bool continues = source.scene == source_.scene;
  const WorldStart start = continues ? start_ : WorldStart{};
  auto stage = build(source, std::async(std::launch::async, loadScene, source), start);
  if (continues) stage->world.continueFrom(stage_->world);
  const auto startOf = [](const Stage& each) { return Options{}.sceneSettings(each.scene, defaultQuality()); };
  const Settings reloaded = afterReload(settings, startOf(*stage_), startOf(*stage));
  stage->compilePrograms(reloaded, 0);
  settings = reloaded;
  stage_ = std::move(stage);
  source_ = source;
  start_ = start;
}

void LiveStage::showTitle() const { window_.setTitle("Orrery - " + nameOf(source_)); }

}  // namespace orrery
