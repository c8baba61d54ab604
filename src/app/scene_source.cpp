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
    if (!cache.models.contains(source.ship)) {
      cache.models.emplace(source.ship, std::make_shared<const Model>(loadModel(source.ship, warnings)));
    }
    const std::shared_ptr<const Model>& model = cache.models.at(source.ship);
    ModelAxes axes = source.shipAxes ? *source.shipAxes : guessAxes(*model).axes;
    if (!source.shipAxes && source.shipUp) axes = withUp(axes, *source.shipUp);
    replacePlayerModel(scene, model, axes);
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
  if (!source.ship.empty() && !source.shipAxes && scene.player) {
    const Object& ship = scene.objects[scene.player->ship];
    tell(fmt::format("{} flies with {}; to turn it, give --ship-forward and --ship-up, or use the panel",
                     toText(source.ship.filename()), describe({ship.axes, guessAxes(*ship.model).fromShape})));
  }
  return scene;
}

}  // namespace orrery
