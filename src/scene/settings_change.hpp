#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "scene/settings.hpp"

namespace orrery {

/// Some settings, by name, to lay over others: those of `[settings]`, of a tour stop, or of the command line.
struct SettingsChange {
  /// In order. A name is a switch's, a user's effect's, or that of a group: "effects" or "overlays".
  std::vector<std::pair<std::string, bool>> switches;
  /// A name is a setting's, or "effect.uniform".
  std::vector<std::pair<std::string, std::vector<double>>> values;
  std::optional<Msaa> msaa;
  std::optional<View> view;
  std::optional<Quality> quality;

  /// Throws Error for a name that the settings lack, or a value that does not fit.
  void applyTo(Settings& settings) const;
};

/// The live settings after a reload: whatever the scene now starts with differently is taken over, and all else stays.
Settings afterReload(Settings live, const Settings& oldStart, const Settings& newStart);

}  // namespace orrery
