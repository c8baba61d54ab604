#pragma once

#include <vector>

#include "scene/asset_reader.hpp"
#include "scene/settings_change.hpp"
#include "scene/table.hpp"

namespace orrery {

/// The `[[effect]]` tables.
std::vector<UserEffect> readEffects(Table& root, AssetReader& assets);

/// `[settings]`, or a tour's `show`. Its keys are the command line's names, those of these effects among them.
SettingsChange readSettings(Table& table, const std::vector<UserEffect>& effects);

}  // namespace orrery
