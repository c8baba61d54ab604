#include "app/cli/options.hpp"

#include "gl/context.hpp"

namespace orrery {

Settings Options::startingSettings() const {
  Settings chosen = settings;
  chosen.quality = quality.value_or(gl::isSoftware() ? Quality::Low : Quality::High);
  return chosen;
}

}  // namespace orrery
