#include "app/cli/options.hpp"

#include "app/cli/option_values.hpp"
#include "app/messages.hpp"
#include "ui/choices.hpp"

namespace orrery {

Settings Options::sceneSettings(const Scene& scene, Quality quality) const {
  Settings chosen;
  chosen.quality = quality;
  chosen.effects = scene.effects;
  if (command != Command::Fly) {
    chosen.set(SwitchGroup::Overlays, false);
    chosen.set(Switch::Vsync, false);
    chosen.set(Switch::Adaptive, false);
  }
  scene.settings.applyTo(chosen);
  return chosen;
}

Settings Options::startingSettings(const Scene& scene, Quality quality) const {
  Settings chosen = sceneSettings(scene, quality);
  const bool inWindow = settings.msaa == Msaa::Window;
  if (inWindow) chosen.set(SwitchGroup::Effects, false);
  try {
    settings.applyTo(chosen);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
  if (!inWindow) return chosen;

  for (const SwitchRow& row : switchRows()) {
    if (chosen.on(row.id) && !canRun(row.id, Msaa::Window)) warn(whyNotInWindow(row.label));
  }
  for (const UserEffect& effect : chosen.effects) {
    if (effect.on) warn(whyNotInWindow(effect.name));
  }
  chosen.set(SwitchGroup::Effects, false);
  return chosen;
}

}  // namespace orrery
