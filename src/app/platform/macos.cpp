#ifdef __APPLE__

#include <mach-o/dyld.h>

#include <cstdint>

#include "app/platform/platform.hpp"

namespace orrery {

Path executablePath() {
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.c_str());
}

FontFiles systemFonts() {
  const Path fonts = "/System/Library/Fonts";
  return {.regular = {fonts / "HelveticaNeue.ttc", fonts / "Supplemental/Arial.ttf"},
          .bold = {fonts / "Supplemental/Arial Bold.ttf"},
          .fallbacks = {fonts / "Supplemental/Arial Unicode.ttf"}};
}

}  // namespace orrery

#endif
