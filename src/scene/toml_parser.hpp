#pragma once

#include <toml++/toml.h>

#include <string_view>
#include <vector>

namespace orrery {

/// Throws an Error that gives `file`, the line and the column.
toml::table parseToml(std::string_view text, std::string_view file);

/// As the file has them; toml++ itself sorts them.
std::vector<std::string_view> keysInOrder(const toml::table& table);

}  // namespace orrery
