#pragma once

#include <vector>

#include "assets/file.hpp"

namespace orrery {

/// Font files that this system may have, best first.
struct FontFiles {
  std::vector<Path> regular;
  std::vector<Path> bold;
  /// For the characters that the others lack.
  std::vector<Path> fallbacks;
};

/// The search reads many files, so it is put off until there is text to draw.
using FontFinder = FontFiles (*)();

}  // namespace orrery
