#if !defined(_WIN32) && !defined(__APPLE__)

#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <initializer_list>

#include "app/platform/platform.hpp"

namespace orrery {
namespace {

using Config = std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)>;
using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::string textOf(const Pattern& font, const char* property) {
  FcChar8* text = nullptr;
  if (FcPatternGetString(font.get(), property, 0, &text) != FcResultMatch) return {};
  return reinterpret_cast<const char*>(text);
}

/// Dear ImGui stops the program on a font that it cannot read: a bitmap, Type 1 or web font, or a variable CFF one.
bool isReadable(const Pattern& font) {
  const std::string extension = extensionOf(textOf(font, FC_FILE));
  if (extension != ".ttf" && extension != ".otf" && extension != ".ttc") return false;
  // The styles of a variable font are numbered in the upper 16 bits of the index.
  int index = 0;
  FcBool variable = FcFalse;
  FcPatternGetInteger(font.get(), FC_INDEX, 0, &index);
  FcPatternGetBool(font.get(), FC_VARIABLE, 0, &variable);
  return textOf(font, FC_FONTFORMAT) == "TrueType" || (variable == FcFalse && index <= 0xFFFF);
}

/// The installed font that is nearest to each description, as the command `fc-match` would find it.
std::vector<Path> nearestFonts(const Config& config, std::initializer_list<const char*> descriptions) {
  std::vector<Path> files;
  for (const char* description : descriptions) {
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const Pattern font(FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy);
    if (!font || !isReadable(font)) continue;
    const Path file = textOf(font, FC_FILE);
    if (std::ranges::find(files, file) == files.end()) files.push_back(file);
  }
  return files;
}

}  // namespace

Path executablePath() { return std::filesystem::read_symlink("/proc/self/exe"); }

FontFiles systemFonts() {
  const Config config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
  if (!config) return {};
  return {
      .regular = nearestFonts(config, {"Inter,DejaVu Sans:regular"}),
      .bold = nearestFonts(config, {"Inter,DejaVu Sans:semibold"}),
      .fallbacks = nearestFonts(config, {"DejaVu Sans", "Noto Sans CJK JP:lang=ja", "Droid Sans Fallback:lang=zh-cn"})};
}

}  // namespace orrery

#endif
