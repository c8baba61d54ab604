#pragma once

#include <toml++/toml.h>

#include <string_view>

namespace orrery {

/// Throws an Error that gives `file`, the line and the column.
toml::table parseToml(std::string_view text, std::string_view file);

}  // namespace orrery
