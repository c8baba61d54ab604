#include <array>
#include <cmath>
#include <vector>

#include "ui/choices.hpp"
#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

constexpr auto kGroups = std::to_array<Named<SwitchGroup>>({{SwitchGroup::Effects, "Effects"},
                                                            {SwitchGroup::Scene, "Scene"},
                                                            {SwitchGroup::Overlays, "Overlays"},
                                                            {SwitchGroup::Inspection, "Inspection"},
                                                            {SwitchGroup::Speed, "Speed"}});

/// A setting belongs to what its name starts with: "blur.radius" to "blur".
void drawSettingsOf(std::string_view owner, Settings& settings) {
  for (const SettingRow& row : settingRows()) {
    if (row.name.substr(0, row.name.find('.')) != owner) continue;
    double value = settings.value(row.id);
    if (!widgets::slider(row.label, value, row.least, row.most)) continue;
    settings.set(row.id, row.id == Setting::MsaaSamples ? std::round(value) : value);
  }
}

void drawMsaa(Settings& settings) {
  if (settings.msaa == Msaa::Window) {
    ImGui::TextWrapped("The window itself is multisampled. That is chosen at launch, and no effect can run.");
    return;
  }
  std::vector modes(msaaNames().begin(), msaaNames().end());
  std::erase_if(modes, [](const Named<Msaa>& mode) { return mode.value == Msaa::Window; });
  settings.msaa = widgets::choice<Msaa>("msaa", modes, settings.msaa).value_or(settings.msaa);
  if (settings.msaa != Msaa::Off) drawSettingsOf("msaa", settings);
}

void drawSwitch(const SwitchRow& row, Settings& settings, const KeyLabels& keys) {
  bool on = settings.on(row.id);
  ImGui::BeginDisabled(!canRun(row.id, settings.msaa));
  if (widgets::checkbox(row.label, on)) settings.set(row.id, on);
  widgets::aside(labelOf(keys, keyOf(row.id)));
  ImGui::EndDisabled();
  if (on) drawSettingsOf(row.name, settings);
}

/// A slider reaches from zero to four times the value in the scene file, or to 1 if that is zero.
void drawEffect(UserEffect& effect, const UserEffect& inFile, const Settings& settings, const KeyLabels& keys) {
  ImGui::PushID(effect.name.c_str());
  ImGui::BeginDisabled(settings.msaa == Msaa::Window);
  widgets::checkbox(effect.name, effect.on);
  widgets::aside(labelOf(keys, effect.key));
  ImGui::EndDisabled();
  for (std::size_t i = 0; effect.on && i < effect.shader.uniforms.size(); ++i) {
    auto& [name, value] = effect.shader.uniforms[i];
    for (std::size_t part = 0; part < value.size(); ++part) {
      const double given = inFile.shader.uniforms[i].value[part];
      const double end = given == 0 ? 1 : 4 * given;
      const std::string label = value.size() == 1 ? name : name + '.' + "xyzw"[part];
      double number = value[part];
      if (widgets::slider(label, number, std::min(end, 0.0), std::max(end, 0.0)))
        value[part] = static_cast<float>(number);
    }
  }
  ImGui::PopID();
}

}  // namespace

void drawPicturePage(PanelModel& model, const Fonts& fonts) {
  Settings& settings = model.settings;
  widgets::heading(fonts, "MSAA");
  drawMsaa(settings);
  widgets::heading(fonts, "Quality");
  settings.quality = widgets::choice("quality", qualityNames(), settings.quality).value_or(settings.quality);
  widgets::heading(fonts, "View");
  settings.view = widgets::choice("view", viewNames(), settings.view, 3).value_or(settings.view);

  for (const auto& group : kGroups) {
    widgets::heading(fonts, group.name);
    for (const SwitchRow& row : switchRows()) {
      if (row.group == group.value) drawSwitch(row, settings, model.keys);
    }
    if (group.value != SwitchGroup::Effects) continue;
    for (std::size_t i = 0; i < settings.effects.size(); ++i) {
      drawEffect(settings.effects[i], model.scene.effects[i], settings, model.keys);
    }
    if (widgets::segment("Start the scene with these", false, 0, 1))
      model.edits.push_back({EditRequest::Verb::KeepSettings});
  }
}

}  // namespace orrery
