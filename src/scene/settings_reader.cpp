#include "scene/settings_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace orrery {
namespace {

/// The keys that Orrery leaves free.
constexpr std::string_view kEffectKeys = "-=,./;";

void checkName(const Table& table, const std::string& name, const std::vector<UserEffect>& earlier) {
  const auto plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_' || c > 127; };
  if (name.empty() || !std::ranges::all_of(name, plain)) {
    table.fail("name", "an effect's name is a word of letters, digits, - and _, so that --on and --set can take it");
  }
  constexpr std::array<std::string_view, 5> kReserved{"effects", "overlays", "msaa", "view", "quality"};
  if (std::ranges::count(switchRows(), name, &SwitchRow::name) > 0 || std::ranges::count(kReserved, name) > 0) {
    table.fail("name", fmt::format("'{}' is already the name of one of Orrery's own switches or settings", name));
  }
  if (std::ranges::count(earlier, name, &UserEffect::name) > 0)
    table.fail("name", fmt::format("another effect is already named '{}'", name));
}

std::string readKey(Table& table, const std::vector<UserEffect>& earlier) {
  std::string key;
  if (!table.read("key", key)) return key;
  if (key.size() != 1 || kEffectKeys.find(key[0]) == std::string_view::npos) {
    table.fail("key", fmt::format("'{}' is not free; an effect may have one of {}", key, fmt::join(kEffectKeys, " ")));
  }
  const auto other = std::ranges::find(earlier, key, &UserEffect::key);
  if (other != earlier.end()) table.fail("key", fmt::format("'{}' already switches the effect '{}'", key, other->name));
  return key;
}

}  // namespace

std::vector<UserEffect> readEffects(Table& root, AssetReader& assets) {
  std::vector<UserEffect> effects;
  root.each("effect", limits::kEffects, [&](Table& table) {
    UserEffect effect;
    table.require("shader");
    effect.shader = assets.shader(table);
    if (!table.read("name", effect.name)) effect.name = toText(effect.shader.file.stem());
    if (table.has("shader")) checkName(table, effect.name, effects);
    effect.key = readKey(table, effects);
    table.read("on", effect.on);
    effects.push_back(std::move(effect));
  });
  return effects;
}

SettingsChange readSettings(Table& table, const std::vector<UserEffect>& effects) {
  SettingsChange change;
  const auto readSwitch = [&](std::string_view name) {
    if (bool on = false; !table.holdsTable(name) && table.read(name, on)) change.switches.emplace_back(name, on);
  };
  for (const std::string_view group : {"effects", "overlays"}) readSwitch(group);
  for (const SwitchRow& row : switchRows()) readSwitch(row.name);
  for (const UserEffect& effect : effects) readSwitch(effect.name);

  for (const SettingRow& row : settingRows()) {
    if (std::vector<double> value(1); table.readDotted(row.name, value, {.least = row.least, .most = row.most})) {
      change.values.emplace_back(row.name, value);
    }
  }
  for (const UserEffect& effect : effects) {
    for (const UserUniform& uniform : effect.shader.uniforms) {
      const std::string name = effect.name + '.' + uniform.name;
      if (std::vector<double> value(uniform.value.size()); table.readDotted(name, value))
        change.values.emplace_back(name, value);
    }
  }

  if (!table.holdsTable("msaa")) table.read("msaa", change.msaa, msaaNames());
  if (change.msaa == Msaa::Window) table.fail("msaa", "'window' can only be chosen at launch");
  table.read("view", change.view, viewNames());
  table.read("quality", change.quality, qualityNames());
  return change;
}

}  // namespace orrery
