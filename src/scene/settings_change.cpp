#include "scene/settings_change.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/error.hpp"
#include "scene/suggestion.hpp"

namespace orrery {
namespace {

[[noreturn]] void refuse(const std::string& name, std::string_view kind, const std::vector<std::string>& names) {
  const std::string advice = suggestion(name, std::vector<std::string_view>(names.begin(), names.end()));
  throw Error(fmt::format("'{}' is not a {}{}", name, kind,
                          advice.empty() ? fmt::format("; choose from {}", fmt::join(names, ", ")) : advice));
}

void setSwitch(Settings& settings, const std::string& name, bool on) {
  if (name == "effects") return settings.set(SwitchGroup::Effects, on);
  if (name == "overlays") return settings.set(SwitchGroup::Overlays, on);
  std::vector<std::string> names;
  for (const SwitchRow& row : switchRows()) {
    if (names.emplace_back(row.name) == name) return settings.set(row.id, on);
  }
  for (UserEffect& effect : settings.effects) {
    if (names.emplace_back(effect.name) != name) continue;
    effect.on = on;
    return;
  }
  refuse(name, "switch", names);
}

void setValue(Settings& settings, const std::string& name, const std::vector<double>& value) {
  const auto expect = [&](std::size_t count) {
    if (value.size() != count)
      throw Error(fmt::format("{} takes {}", name, count == 1 ? "one number" : fmt::format("{} numbers", count)));
  };
  std::vector<std::string> names;
  for (const SettingRow& row : settingRows()) {
    if (names.emplace_back(row.name) != name) continue;
    expect(1);
    // Asking for more samples than there are means the most that the driver offers.
    const double most = row.id == Setting::MsaaSamples ? 1024 : row.most;
    if (value[0] < row.least || value[0] > most)
      throw Error(fmt::format("{}: {} is not from {} to {}", name, value[0], row.least, most));
    return settings.set(row.id, value[0]);
  }
  for (UserEffect& effect : settings.effects) {
    for (UserUniform& uniform : effect.shader.uniforms) {
      if (names.emplace_back(effect.name + '.' + uniform.name) != name) continue;
      expect(uniform.value.size());
      std::ranges::transform(value, uniform.value.begin(), [](double number) { return static_cast<float>(number); });
      return;
    }
  }
  refuse(name, "setting", names);
}

}  // namespace

Settings afterReload(Settings live, const Settings& oldStart, const Settings& newStart) {
  const auto merged = [](const auto& now, const auto& before, const auto& after) {
    return before == after ? now : after;
  };
  for (const SwitchRow& row : switchRows())
    live.set(row.id, merged(live.on(row.id), oldStart.on(row.id), newStart.on(row.id)));
  for (const SettingRow& row : settingRows()) {
    live.set(row.id, merged(live.value(row.id), oldStart.value(row.id), newStart.value(row.id)));
  }
  live.view = merged(live.view, oldStart.view, newStart.view);
  live.quality = merged(live.quality, oldStart.quality, newStart.quality);

  std::vector<UserEffect> effects = newStart.effects;
  for (UserEffect& effect : effects) {
    const auto before = std::ranges::find(oldStart.effects, effect.name, &UserEffect::name);
    const auto now = std::ranges::find(live.effects, effect.name, &UserEffect::name);
    if (before == oldStart.effects.end() || now == live.effects.end()) continue;
    effect.on = merged(now->on, before->on, effect.on);
    effect.shader.uniforms = merged(now->shader.uniforms, before->shader.uniforms, effect.shader.uniforms);
  }
  live.effects = std::move(effects);

  if (live.msaa == Msaa::Window) {
    live.set(SwitchGroup::Effects, false);
  } else {
    live.msaa = merged(live.msaa, oldStart.msaa, newStart.msaa);
  }
  return live;
}

void SettingsChange::applyTo(Settings& settings) const {
  for (const auto& [name, on] : switches) setSwitch(settings, name, on);
  for (const auto& [name, value] : values) setValue(settings, name, value);
  settings.msaa = msaa.value_or(settings.msaa);
  settings.view = view.value_or(settings.view);
  settings.quality = quality.value_or(settings.quality);
}

}  // namespace orrery
