#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace orrery {

/// What these bytes say, in UTF-8, in each of the Windows code pages that older programs write names in: Western,
/// Chinese, Japanese, Korean, Cyrillic and Central European. Leaves out those in which they are malformed.
std::vector<std::string> codePageReadings(std::string_view bytes);

}  // namespace orrery
