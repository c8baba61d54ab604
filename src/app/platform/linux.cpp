#if !defined(_WIN32) && !defined(__APPLE__)

#include "app/platform/platform.hpp"

namespace orrery {

Path executablePath() { return std::filesystem::read_symlink("/proc/self/exe"); }

FontFiles systemFonts() {
  const Path fonts = "/usr/share/fonts";
  const auto faces = [&](const std::string& inter, const std::string& dejaVu) {
    // Where Debian, Fedora and Arch put each family.
    return std::vector<Path>{fonts / "opentype/inter" / (inter + ".otf"), fonts / "rsms-inter-fonts" / (inter + ".ttf"),
                             fonts / "truetype/dejavu" / dejaVu, fonts / "dejavu-sans-fonts" / dejaVu,
                             fonts / "TTF" / dejaVu};
  };
  return {.regular = faces("Inter-Regular", "DejaVuSans.ttf"),
          .bold = faces("Inter-SemiBold", "DejaVuSans-Bold.ttf"),
          .fallbacks = {fonts / "truetype/dejavu/DejaVuSans.ttf", fonts / "opentype/noto/NotoSansCJK-Regular.ttc",
                        fonts / "truetype/droid/DroidSansFallbackFull.ttf"}};
}

}  // namespace orrery

#endif
