#include "app/scene_source.hpp"

#include "app/bundle.hpp"
#include "app/messages.hpp"
#include "scene/model_fit.hpp"
#include "scene/reader.hpp"

namespace orrery {

Path SceneSource::sceneFile() const { return scene.empty() ? defaultSceneFile() : scene; }

void fitShip(Scene& scene, const SceneSource& source, AssetCache& cache, Warnings& warnings) {
  const ModelAxes axes = source.shipAxes.value_or(ModelAxes{});
  if (!source.ship.empty()) {
    if (!cache.models.contains(source.ship)) {
      cache.models.emplace(source.ship, std::make_shared<const Model>(loadModel(source.ship, warnings)));
    }
    replacePlayerModel(scene, cache.models.at(source.ship), axes);
  } else if (source.shipAxes && scene.player) {
    replacePlayerModel(scene, scene.objects[scene.player->ship].model, axes);
  }
}

Scene loadScene(const SceneSource& source) {
  Warnings warnings;
  Scene scene = readScene(source.sceneFile(), bundleFolder(), warnings);
  AssetCache cache;
  fitShip(scene, source, cache, warnings);
  for (const std::string& warning : warnings) warn(warning);
  return scene;
}

}  // namespace orrery
