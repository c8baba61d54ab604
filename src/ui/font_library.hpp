#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "ui/font_files.hpp"

namespace orrery {

/// A font that Dear ImGui can read. It stops the program on any other, so each file is tried here first.
struct Typeface {
  std::string bytes;
  int index = 0;
  /// The height of a line over the size of the letters. Mixed faces match only if their ems do.
  float lineInEms = 1;
};

/// Chooses among the system's fonts, so that every character that is asked for has one.
class FontLibrary {
 public:
  explicit FontLibrary(FontFiles files);

  /// Null if the system has no font at all.
  const Typeface* regular() const { return regular_; }
  const Typeface* bold() const { return bold_; }
  /// For what those two lack, in the order in which to try them.
  const std::vector<const Typeface*>& fallbacks() const { return fallbacks_; }

  /// Adds what fallbacks these characters need, and returns those that no font has.
  std::u32string cover(std::u32string_view characters);

 private:
  const Typeface* firstWith(char32_t character, const std::vector<FontFile>& files);

  FontFiles files_;
  /// Null for a file that is absent or unreadable.
  std::map<std::pair<Path, int>, std::unique_ptr<Typeface>> opened_;
  const Typeface* regular_ = nullptr;
  const Typeface* bold_ = nullptr;
  std::vector<const Typeface*> fallbacks_;
};

}  // namespace orrery
