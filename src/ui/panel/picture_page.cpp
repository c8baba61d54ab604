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
  }
}

}  // namespace orrery
