#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/options.hpp"

namespace orrery {

/// Gives nothing if it has printed the help or the version. Throws UsageError.
std::optional<Options> parseCommandLine(const std::vector<std::string>& arguments);

}  // namespace orrery
