#include "ui/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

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
/// Any text face has Latin-1.
constexpr unsigned kLastCommonCharacter = 0xFF;

std::vector<Path> existing(std::vector<Path> paths) {
  std::erase_if(paths, [](const Path& path) {
    std::error_code unreadable;
    return !is_regular_file(path, unreadable);
  });
  return paths;
}

}  // namespace

Fonts::Fonts(FontFinder find) : find_(find) {
  characters_.AddRanges(kAscii.data());
  characters_.AddText(kSigns);
}

void Fonts::cover(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next < end;) {
    unsigned character = 0;
    next += std::max(1, ImTextCharFromUtf8(&character, next, end));
    if (character < ' ' || character > IM_UNICODE_CODEPOINT_MAX || characters_.GetBit(character)) continue;
    characters_.SetBit(character);
    needsFallbacks_ |= character > kLastCommonCharacter;
    stale_ = true;
  }
}

bool Fonts::prepare(float scale) {
  if (!stale_ && scale == scale_) return false;
  if (!files_) files_ = find_();
  stale_ = false;
  scale_ = scale;
  ImGui::GetIO().Fonts->Clear();
  ranges_.clear();
  characters_.BuildRanges(&ranges_);
  for (std::size_t i = 0; i < fonts_.size(); ++i) fonts_[i] = addFace(static_cast<Face>(i), *files_);
  return true;
}

float Fonts::pixels(Face face) const { return std::round(kFaces[static_cast<std::size_t>(face)].height * scale_); }

ImFont* Fonts::addFace(Face face, const FontFiles& files) {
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

  std::vector<Path> choices = existing(row.bold ? files.bold : files.regular);
  if (choices.empty()) choices = existing(files.regular);
  if (choices.empty()) return ImGui::GetIO().Fonts->AddFontDefault(&config);

  config.FontDataOwnedByAtlas = false;
  ImFont* font = addFile(choices.front(), config);
  config.MergeMode = true;
  if (needsFallbacks_) {
    for (const Path& path : existing(files.fallbacks)) addFile(path, config);
  }
  return font;
}

ImFont* Fonts::addFile(const Path& path, const ImFontConfig& config) {
  std::string& bytes = contents_[path];
  if (bytes.empty()) bytes = readFile(path);
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), config.SizePixels,
                                                    &config, ranges_.Data);
}

}  // namespace orrery
