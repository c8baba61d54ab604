#include "app/output/state_file.hpp"

#include <fstream>

#include "app/output/json.hpp"
#include "assets/error.hpp"
#include "game/game.hpp"

namespace orrery {
namespace {

Json switchesOn(const Settings& settings) {
  Json names = Json::array();
  for (const SwitchRow& row : switchRows()) {
    if (settings.on(row.id)) names.push_back(row.name);
  }
  for (const UserEffect& effect : settings.effects) {
    if (effect.on) names.push_back(effect.name);
  }
  return names;
}

Json settingValues(const Settings& settings) {
  Json values = Json::object();
  for (const SettingRow& row : settingRows()) values.emplace(row.name, settings.value(row.id));
  for (const UserEffect& effect : settings.effects) {
    for (const auto& [name, value] : effect.shader.uniforms) {
      values.emplace(effect.name + '.' + name, value.size() == 1 ? Json(value[0]) : Json(value));
    }
  }
  return values;
}

Json cameraState(const World& world) {
  const Camera camera = world.frame().camera;
  return Json{{"mode", cameraModeNames()[static_cast<std::size_t>(world.cameraMode())].name},
              {"eye", jsonOf(camera.eye)},
              {"forward", jsonOf(camera.orientation * glm::dvec3{0, 0, -1})},
              {"up", jsonOf(camera.orientation * glm::dvec3{0, 1, 0})},
              {"fov", camera.fov}};
}

Json objectStates(const Scene& scene, const World& world) {
  Json objects = Json::object();
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.objects[i].kind == ObjectKind::Part || !world.present(i)) continue;
    objects.emplace(scene.objects[i].name, Json{{"position", jsonOf(world.positionOf(i))}});
  }
  return objects;
}

Json goalStates(const Scene& scene, const Mission& mission) {
  Json goals = Json::array();
  for (std::size_t i = 0; i < scene.goals.size(); ++i) {
    goals.push_back(Json{{"text", scene.goals[i].text}, {"done", mission.done(i)}});
  }
  return goals;
}

}  // namespace

void checkHoldsOnlyState(const Path& path) {
  std::error_code missing;
  if (!is_regular_file(path, missing) || is_empty(path, missing)) return;
  // From a stream, so that a large file of another kind is given up at its first bytes.
  const Json earlier = Json::parse(std::ifstream(path, std::ios::binary), nullptr, /*allow_exceptions=*/false);
  if (earlier.contains("time_rate") && earlier.contains("camera") && earlier.contains("objects")) return;
  throw Error(toText(path) + ": cannot be written: --state replaces only an earlier state, and this is another file");
}

void writeState(const Path& path, const FinalState& state) {
  checkHoldsOnlyState(path);
  const World& world = state.world;
  const auto& player = state.scene.player;
  writeFile(path, jsonText(Json{{"time", world.time()},
                                {"time_rate", world.timeRate()},
                                {"paused", world.paused()},
                                {"touring", world.touring()},
                                {"autopilot", world.autopilotOn()},
                                {"size", Json::array({state.size.x, state.size.y})},
                                {"msaa", nameOf(state.settings.msaa)},
                                {"quality", nameOf(state.settings.quality)},
                                {"view", nameOf(state.settings.view)},
                                {"on", switchesOn(state.settings)},
                                {"settings", settingValues(state.settings)},
                                {"target", world.nameOf(world.selection())},
                                {"picked", state.picked},
                                {"camera", cameraState(world)},
                                {"counters", world.game().mission().counters()},
                                {"goals", goalStates(state.scene, world.game().mission())},
                                {"player", player ? world.nameOf(player->ship) : std::string()},
                                {"objects", objectStates(state.scene, world)}}));
}

}  // namespace orrery
