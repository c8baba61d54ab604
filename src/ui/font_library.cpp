#include "ui/font_library.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <optional>

#include "assets/error.hpp"

namespace orrery {
namespace {

/// Dear ImGui rasterizes with this same library, which reads no bitmap, Type 1, web or variable CFF font.
std::optional<stbtt_fontinfo> tablesOf(const Typeface& face) {
  constexpr std::size_t kHeaderBytes = 16;
  if (face.bytes.size() < kHeaderBytes) return std::nullopt;
  const auto* data = reinterpret_cast<const unsigned char*>(face.bytes.data());
  const int offset = stbtt_GetFontOffsetForIndex(data, face.index);
  stbtt_fontinfo tables{};
  if (offset < 0 || stbtt_InitFont(&tables, data, offset) == 0) return std::nullopt;
  return tables;
}

bool has(const Typeface* face, char32_t character) {
  const auto tables = face != nullptr ? tablesOf(*face) : std::nullopt;
  return tables && stbtt_FindGlyphIndex(&*tables, static_cast<int>(character)) != 0;
}

std::unique_ptr<Typeface> read(const FontFile& file) {
  try {
    Typeface face{.bytes = readFile(file.path), .index = file.index};
    const auto tables = tablesOf(face);
    if (!tables) return nullptr;
    face.lineInEms = stbtt_ScaleForMappingEmToPixels(&*tables, 1) / stbtt_ScaleForPixelHeight(&*tables, 1);
    return std::make_unique<Typeface>(std::move(face));
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

FontLibrary::FontLibrary(FontFiles files)
    : files_(std::move(files)), regular_(firstWith('A', files_.regular)), bold_(firstWith('A', files_.bold)) {
  if (bold_ == nullptr) bold_ = regular_;
}

std::u32string FontLibrary::cover(std::u32string_view characters) {
  std::u32string missing;
  for (const char32_t character : characters) {
    if (has(regular_, character) && has(bold_, character)) continue;
    if (std::ranges::any_of(fallbacks_, [&](const Typeface* face) { return has(face, character); })) continue;
    if (const Typeface* face = firstWith(character, files_.fallbacksFor(character))) {
      fallbacks_.push_back(face);
    } else {
      missing += character;
    }
  }
  // A Chinese font takes 20 MB, so those that were only tried do not stay.
  std::erase_if(opened_, [&](const auto& entry) {
    const Typeface* face = entry.second.get();
    return face != nullptr && face != regular_ && face != bold_ && std::ranges::count(fallbacks_, face) == 0;
  });
  return missing;
}

const Typeface* FontLibrary::firstWith(char32_t character, const std::vector<FontFile>& files) {
  for (const FontFile& file : files) {
    const auto [entry, isNew] = opened_.try_emplace({file.path, file.index});
    if (isNew) entry->second = read(file);
    if (has(entry->second.get(), character)) return entry->second.get();
  }
  return nullptr;
}

}  // namespace orrery
