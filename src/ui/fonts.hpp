#pragma once

#include <imgui.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "ui/font_library.hpp"

namespace orrery {

enum class Face { Body, Small, Heading, Title, Count };

/// The interface's type, rasterized at the very size it is shown. To keep that quick, it holds ASCII and only those
/// other characters that have been asked for.
class Fonts {
 public:
  explicit Fonts(FontFinder finder);

  /// Asks for the characters of this text. They can be drawn after the next prepare().
  void cover(std::string_view text);
  void cover(char32_t character);
  bool stale() const { return !newCharacters_.empty(); }
  /// Rebuilds ImGui's atlas if the scale or the characters have changed, and says whether it did.
  bool prepare(float scale);

  ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  float pixels(Face face) const;

 private:
  void findNewCharacters();
  ImFont* addFace(Face face);

  FontFinder finder_;
  /// The atlas refers to its bytes for as long as it lives.
  std::optional<FontLibrary> library_;
  ImFontGlyphRangesBuilder characters_;
  /// Those asked for since the atlas was built.
  std::u32string newCharacters_;
  ImVector<ImWchar> ranges_;
  bool warned_ = false;
  float scale_ = 0;
  std::array<ImFont*, static_cast<std::size_t>(Face::Count)> fonts_{};
};

}  // namespace orrery
