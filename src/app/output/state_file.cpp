#include "app/output/state_file.hpp"

#include "app/output/json.hpp"

namespace orrery {
namespace {

toml::array switchesOn(const Settings& settings) {
  toml::array names;
  for (const SwitchRow& row : switchRows()) {
    if (settings.on(row.id)) names.push_back(row.name);
  }
  return names;
}

toml::table settingValues(const Settings& settings) {
  toml::table values;
  for (const SettingRow& row : settingRows()) values.insert(row.name, settings.value(row.id));
  return values;
}

toml::table cameraState(const World& world) {
  const Camera camera = world.frame().camera;
  return toml::table{{"mode", cameraModeNames()[static_cast<std::size_t>(world.cameraMode())].name},
                     {"eye", jsonOf(camera.eye)},
                     {"forward", jsonOf(camera.orientation * glm::dvec3{0, 0, -1})},
                     {"up", jsonOf(camera.orientation * glm::dvec3{0, 1, 0})},
                     {"fov", camera.fov}};
}

toml::table objectStates(const Scene& scene, const World& world) {
  toml::table objects;
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.objects[i].kind == ObjectKind::Part) continue;
    objects.insert(scene.objects[i].name, toml::table{{"position", jsonOf(world.positionOf(i))}});
  }
  return objects;
}

}  // namespace

void writeState(const Path& path, const FinalState& state) {
  const World& world = state.world;
  const auto& player = state.scene.player;
  writeFile(path, jsonText(toml::table{{"time", world.time()},
                                       {"time_rate", world.timeRate()},
                                       {"paused", world.paused()},
                                       {"touring", world.touring()},
                                       {"autopilot", world.autopilotOn()},
                                       {"size", toml::array{state.size.x, state.size.y}},
                                       {"msaa", nameOf(state.settings.msaa)},
                                       {"view", nameOf(state.settings.view)},
                                       {"on", switchesOn(state.settings)},
                                       {"settings", settingValues(state.settings)},
                                       {"target", world.nameOf(world.selection())},
                                       {"picked", state.picked},
                                       {"camera", cameraState(world)},
                                       {"player", player ? world.nameOf(player->ship) : std::string()},
                                       {"objects", objectStates(state.scene, world)}}));
}

}  // namespace orrery
