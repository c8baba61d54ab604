#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "assets/file.hpp"

namespace orrery {

struct FontFile {
  Path path;
  /// Which font of a collection (.ttc).
  int index = 0;
};

/// Fonts that this system may have, best first.
struct FontFiles {
  std::vector<FontFile> regular;
  std::vector<FontFile> bold;
  /// Those that may have a character which the others lack.
  std::function<std::vector<FontFile>(char32_t)> fallbacksFor;
};

struct FontFinder {
  /// The search reads many files, so it is put off until there is text to draw.
  FontFiles (*find)();
  /// Told, once, that some characters have no font.
  void (*warn)(std::string_view);
};

}  // namespace orrery
