#include "assets/model/mtl_text.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "assets/model/material.hpp"
#include "assets/model/statements.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// The statements that Orrery uses. Files have them in any case, and tinyobjloader knows only these spellings.
constexpr auto kKeywords =
    std::to_array<std::string_view>({"Kd", "Ks", "Ke", "Ns", "d", "Tr", "Pm", "illum", "two_sided", "map_Kd", "map_Ks",
                                     "map_Ke", "map_d", "map_Pr", "map_Pm", "norm", "bump", "map_bump"});

/// Appends as many as `most` numbers from the start of `words`, and returns how many.
int moveNumbers(std::string& line, std::string_view& words, int most) {
  int count = 0;
  for (std::string_view left = words; count < most && appendNumber(line, takeWord(left)); words = left) ++count;
  return count;
}

/// One number stands for a gray, which tinyobjloader would read as a red.
bool appendColor(std::string& line, std::string_view words) {
  std::string numbers;
  const int count = moveNumbers(numbers, words, 3);
  line += count == 1 ? numbers + numbers + numbers : numbers;
  return count == 3 || (count == 1 && trimmed(words).empty());
}

/// tinyobjloader takes a fixed count of numbers after an option, and with them the file's name if some are left out.
bool appendMap(std::string& line, std::string_view words) {
  constexpr auto kWordOptions =
      std::to_array<std::string_view>({"-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type", "-colorspace"});
  constexpr auto kUnusedNumberOptions = std::to_array<std::string_view>({"-t", "-mm", "-boost", "-texres"});
  for (std::string_view left = words;; words = left) {
    const std::string option = lowercase(takeWord(left));
    if (option == "-s" || option == "-o" || option == "-bm") {
      const int wanted = option == "-bm" ? 1 : 3;
      line.append(" ").append(option);
      for (int count = moveNumbers(line, left, wanted); count < wanted; ++count) line += option == "-o" ? " 0" : " 1";
    } else if (std::ranges::count(kWordOptions, option) > 0) {
      if (lowercase(takeWord(left)) == "on" && option == "-clamp") line += " -clamp on";
    } else if (std::string unused; std::ranges::count(kUnusedNumberOptions, option) > 0) {
      moveNumbers(unused, left, 3);
    } else {
      line.append(" ").append(trimmed(words));
      return !option.empty();
    }
  }
}

bool appendValues(std::string& line, std::string_view keyword, const Statements& in) {
  if (keyword.starts_with("map_") || keyword == "norm" || keyword == "bump") return appendMap(line, in.name());
  std::string_view values = in.values();
  return keyword.starts_with('K') ? appendColor(line, values) : moveNumbers(line, values, 1) == 1;
}

}  // namespace

MtlText mendMtl(const Path& path, Warnings& warnings) {
  MtlText mended;
  bool warned = false;
  for (Statements in(path, limits::kDocumentBytes); in.next();) {
    if (in.keyword() == "newmtl") {
      in.checkLimit(mended.names.size() + 1, limits::kMaterials, "materials");
      // These replace tinyobjloader's defaults: black, with no highlight.
      mended.text += fmt::format("newmtl {0}\nKd {1} {1} {1}\nNs {2}\nillum 2\n", mended.names.size(), kNoDiffuse,
                                 Material().shininess);
      mended.names.emplace_back(in.name());
    }
    const std::string written = in.keyword() == "map_kn" ? "norm" : in.keyword();
    const auto keyword = std::ranges::find(kKeywords, written, lowercase);
    if (keyword == kKeywords.end()) continue;
    if (std::string line(*keyword); appendValues(line, *keyword, in)) {
      mended.text.append(line).append("\n");
    } else if (!std::exchange(warned, true)) {
      warnings.push_back(
          fmt::format("{}: '{} {}' is not understood and is left out", in.place(), *keyword, excerpt(in.name())));
    }
  }
  return mended;
}

}  // namespace orrery
