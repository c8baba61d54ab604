#include "app/scene_source.hpp"

#include "app/bundle.hpp"
#include "app/messages.hpp"
#include "assets/formats.hpp"
#include "scene/model_fit.hpp"
#include "scene/reader.hpp"
#include "scene/ship_axes.hpp"
#include "ui/choices.hpp"

namespace orrery {

Path SceneSource::sceneFile() const { return scene.empty() ? defaultSceneFile() : scene; }

void fitShip(Scene& scene, const SceneSource& source, AssetCache& cache, Warnings& warnings) {
  if (!source.ship.empty()) {
    const bool isNew = !cache.models.contains(source.ship);
    if (isNew) cache.models.emplace(source.ship, std::make_shared<const Model>(loadModel(source.ship, warnings)));
    const std::shared_ptr<const Model>& model = cache.models.at(source.ship);
    if (source.shipAxes) return replacePlayerModel(scene, model, *source.shipAxes);
    AxesGuess guess = guessAxes(*model);
    if (source.shipUp) guess.axes = withUp(guess.axes, *source.shipUp);
    replacePlayerModel(scene, model, guess.axes);
    if (isNew) {
      tell(fmt::format("{} flies with {}; to turn it, give --ship-forward and --ship-up, or use the panel",
                       toText(source.ship.filename()), describe(guess)));
    }
  } else if (source.shipAxes && scene.player) {
    replacePlayerModel(scene, scene.objects[scene.player->ship].model, *source.shipAxes);
  }
}

Scene loadScene(const SceneSource& source) {
  Warnings warnings;
  checkIsScene(source.sceneFile());
  Scene scene = readScene(source.sceneFile(), bundleFolder(), warnings);
  AssetCache cache;
  fitShip(scene, source, cache, warnings);
  for (const std::string& warning : warnings) warn(warning);
  return scene;
}

}  // namespace orrery
