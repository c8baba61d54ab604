#include "ui/fonts.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace orrery {
namespace {

struct FaceRow {
  /// The height of a line, in units.
  float height;
  bool bold;
  /// Added between letters, in units.
  float tracking;
};

constexpr std::array<FaceRow, static_cast<std::size_t>(Face::Count)> kFaces{
    {{17, false, 0}, {15, false, 0.1F}, {13, true, 0.9F}, {30, false, 0}}};

/// The signs that the interface itself writes.
constexpr const char* kSigns = "×·−°…←↑→↓";
constexpr auto kAscii = std::to_array<ImWchar>({0x20, 0x7E, 0});

std::string adviceAbout(std::u32string_view missing) {
  constexpr std::size_t kMostNamed = 5;
  std::string named;
  for (const char32_t character : missing.substr(0, kMostNamed)) {
    named += fmt::format("{} (U+{:04X}), ", toText(std::u32string{character}), static_cast<unsigned>(character));
  }
  return fmt::format(
      "no installed font has {}{}so a mark is drawn instead; for Chinese, Japanese and Korean, install Noto Sans CJK "
      "(fonts-noto-cjk)",
      named, missing.size() > kMostNamed ? fmt::format("or {} more, ", missing.size() - kMostNamed) : "");
}

}  // namespace

Fonts::Fonts(FontFinder finder) : finder_(finder) {
  characters_.AddRanges(kAscii.data());
  cover(kSigns);
}

void Fonts::cover(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = 0;
    next += std::max(1, ImTextCharFromUtf8(&character, next, end));
    cover(character);
  }
}

void Fonts::cover(char32_t character) {
  const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
  const bool isSurrogate = character >= 0xD800 && character < 0xE000;
  if (isControl || isSurrogate || character > IM_UNICODE_CODEPOINT_MAX || characters_.GetBit(character)) return;
  characters_.SetBit(character);
  newCharacters_ += character;
}

bool Fonts::prepare(float scale) {
  if (!stale() && scale == scale_) return false;
  scale_ = scale;
  ImGui::GetIO().Fonts->Clear();
  findNewCharacters();
  ranges_.clear();
  characters_.BuildRanges(&ranges_);
  for (std::size_t i = 0; i < fonts_.size(); ++i) fonts_[i] = addFace(static_cast<Face>(i));
  return true;
}

void Fonts::findNewCharacters() {
  if (!library_) library_.emplace(finder_.find());
  std::u32string missing = library_->cover(std::exchange(newCharacters_, {}));
  // This one stands for text that ImGui cannot hold, which no font would mend.
  std::erase(missing, IM_UNICODE_CODEPOINT_INVALID);
  if (!missing.empty() && !std::exchange(warned_, true)) finder_.warn(adviceAbout(missing));
}

float Fonts::pixels(Face face) const { return std::round(kFaces[static_cast<std::size_t>(face)].height * scale_); }

ImFont* Fonts::addFace(Face face) {
  const FaceRow& row = kFaces[static_cast<std::size_t>(face)];
  ImFontConfig config;
  config.SizePixels = pixels(face);
  config.OversampleH = 2;
  // Blending in sRGB thins light strokes on a dark ground.
  config.RasterizerMultiply = 1.2F;
#if IMGUI_VERSION_NUM >= 19190
  config.GlyphExtraAdvanceX = row.tracking * scale_;
#else
  config.GlyphExtraSpacing.x = row.tracking * scale_;
#endif

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const Typeface* first = row.bold ? library_->bold() : library_->regular();
  if (first == nullptr) return atlas.AddFontDefault(&config);

  config.FontDataOwnedByAtlas = false;
  const auto add = [&](const Typeface& typeface) {
    config.FontNo = typeface.index;
    config.SizePixels = pixels(face) * (typeface.lineInEms / first->lineInEms);
    return atlas.AddFontFromMemoryTTF(const_cast<char*>(typeface.bytes.data()), static_cast<int>(typeface.bytes.size()),
                                      config.SizePixels, &config, ranges_.Data);
  };
  ImFont* font = add(*first);
  config.MergeMode = true;
  for (const Typeface* fallback : library_->fallbacks()) add(*fallback);
  return font;
}

}  // namespace orrery
