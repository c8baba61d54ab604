#pragma once

#include <imgui.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "ui/font_files.hpp"

namespace orrery {

enum class Face { Body, Small, Heading, Title, Count };

/// The interface's type, rasterized at the very size it is shown. To keep that quick, it holds ASCII and only those
/// other characters that have been asked for.
class Fonts {
 public:
  explicit Fonts(FontFinder find);

  void cover(std::string_view text);
  /// Rebuilds ImGui's atlas if the scale or the characters have changed, and says whether it did.
  bool prepare(float scale);

  ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  float pixels(Face face) const;

 private:
  ImFont* addFace(Face face, const FontFiles& files);
  ImFont* addFile(const Path& path, const ImFontConfig& config);

  FontFinder find_;
  std::optional<FontFiles> files_;
  /// The atlas refers to these bytes for as long as it lives.
  std::map<Path, std::string> contents_;
  ImFontGlyphRangesBuilder characters_;
  ImVector<ImWchar> ranges_;
  bool needsFallbacks_ = false;
  bool stale_ = true;
  float scale_ = 0;
  std::array<ImFont*, static_cast<std::size_t>(Face::Count)> fonts_{};
};

}  // namespace orrery
