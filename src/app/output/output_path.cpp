#include "app/output/output_path.hpp"

#include <algorithm>

#include "app/messages.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// Where "%d" or "%04d" stands in a name. Any other use of % is ordinary text.
struct Counter {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t digits = 0;
};

/// Whether the `d` at this place begins a word, as in "50%done" and "my%20dog".
bool beginsWord(std::string_view name, std::size_t d) {
  const auto isLetter = [](unsigned char c) { return (c >= 'a' && c <= 'z') || c >= 0x80; };
  return std::ranges::count_if(lowercase(name.substr(d + 1, 2)), isLetter) == 2;
}

std::optional<Counter> findCounter(const std::string& name) {
  for (std::size_t at = name.find('%'); at != std::string::npos; at = name.find('%', at + 1)) {
    const std::size_t letter = name.find_first_not_of("0123456789", at + 1);
    if (letter == std::string::npos || name[letter] != 'd') continue;
    const std::string width = name.substr(at + 1, letter - at - 1);
    if (!width.starts_with('0') && beginsWord(name, letter)) continue;
    if (width.size() > 2) throw UsageError(fmt::format("the frame number in '{}' is too wide", name));
    return Counter{.begin = at, .end = letter + 1, .digits = std::stoul("0" + width)};
  }
  return std::nullopt;
}

}  // namespace

OutputPath::OutputPath(const Path& path) : folder_(path.parent_path()), prefix_(toText(path.filename())) {
  const std::string extension = extensionOf(path);
  if (extension == ".mp4") {
    kind_ = OutputKind::Video;
  } else if (extension != ".png" && extension != ".jpg" && extension != ".jpeg") {
    throw UsageError(fmt::format("'{}' must end in .png, .jpg or .mp4", toText(path)));
  } else if (const auto counter = findCounter(prefix_)) {
    kind_ = OutputKind::EveryFrame;
    digits_ = counter->digits;
    suffix_ = prefix_.substr(counter->end);
    prefix_.resize(counter->begin);
    if (findCounter(suffix_)) throw UsageError(fmt::format("'{}' has more than one frame number", toText(path)));
  }
}

Path OutputPath::file(int frame) const {
  const std::string number = kind_ == OutputKind::EveryFrame ? fmt::format("{:0{}}", frame, digits_) : "";
  return folder_ / pathFromText(prefix_ + number + suffix_);
}

std::optional<int> OutputPath::numberIn(const Path& file) const {
  const std::string name = toText(file.filename());
  const std::size_t around = prefix_.size() + suffix_.size();
  int number = 0;
  if (name.size() <= around || !parseWhole(name.substr(prefix_.size(), name.size() - around), number)) return {};
  return number;
}

}  // namespace orrery
