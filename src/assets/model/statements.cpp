#include "assets/model/statements.hpp"

#include <fmt/format.h>

#include "assets/error.hpp"
#include "assets/text.hpp"

namespace orrery {

namespace {

/// Text copied from a web page has no-break spaces, and files joined together have byte-order marks inside.
std::string withPlainSpaces(std::string text) {
  std::size_t kept = 0;
  for (std::string_view left = text; !left.empty();) {
    const std::size_t odd = left.starts_with("\xC2\xA0") ? 2 : left.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    text[kept++] = odd > 0 ? ' ' : left.front();
    left.remove_prefix(std::max<std::size_t>(odd, 1));
  }
  text.resize(kept);
  return text;
}

}  // namespace

Statements::Statements(const Path& path, std::size_t mostBytes)
    : path_(path), text_(withPlainSpaces(readText(path, mostBytes))) {}

std::string_view Statements::takeLine() {
  const std::string_view left = std::string_view(text_).substr(offset_);
  const std::size_t length = std::ranges::find_if(left, [](char c) { return c == '\n' || c == '\r'; }) - left.begin();
  offset_ += std::min(left.size(), length + (left.substr(length).starts_with("\r\n") ? 2 : 1));
  ++linesTaken_;
  return trimmed(left.substr(0, length));
}

bool Statements::next() {
  // A comment may end in a Windows folder's backslash.
  const auto continues = [](std::string_view line) { return line.ends_with('\\') && line.find('#') == line.npos; };
  while (offset_ < text_.size()) {
    rest_ = takeLine();
    line_ = linesTaken_;
    if (continues(rest_)) {
      joined_.clear();
      for (; continues(rest_); rest_ = takeLine()) joined_.append(rest_.substr(0, rest_.size() - 1)).append(" ");
      rest_ = joined_.append(rest_);
    }
    keyword_ = lowercase(takeWord(rest_));
    if (!keyword_.empty() && keyword_.front() != '#') return true;
  }
  return false;
}

std::string_view Statements::name() const {
  std::string_view left = rest_;
  for (std::string_view word = takeWord(left); !word.empty(); word = takeWord(left)) {
    if (word == "#") return trimmed(rest_.substr(0, word.data() - rest_.data()));
  }
  return trimmed(rest_);
}

std::string Statements::place() const { return fmt::format("{}:{}", toText(path_), line_); }

void Statements::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", place(), cause)); }

void Statements::checkLimit(std::size_t count, std::size_t limit, std::string_view what) const {
  if (count > limit) fail(fmt::format("more than the limit of {} {}", limit, what));
}

bool appendNumber(std::string& text, std::string_view word) {
  std::size_t at = 0;
  const auto take = [&](char one, char other) {
    const bool found = at < word.size() && (word[at] == one || word[at] == other);
    at += found ? 1 : 0;
    return found;
  };
  const auto takeDigits = [&] {
    const std::size_t first = at;
    while (at < word.size() && isDigit(word[at])) ++at;
    return at - first;
  };
  take('+', '-');
  std::size_t digits = takeDigits();
  const std::size_t point = at;
  const bool hasPoint = take('.', ',');
  digits += takeDigits();
  if (take('e', 'E')) {
    take('+', '-');
    const std::size_t exponentDigits = takeDigits();
    if (exponentDigits == 0 || exponentDigits > 3) return false;
  }
  if (digits == 0 || at != word.size()) return false;
  text += ' ';
  text += word;
  if (hasPoint) text[text.size() - word.size() + point] = '.';
  return true;
}

std::string excerpt(std::string_view word) {
  constexpr std::size_t kLongest = 40;
  std::string shown(word.substr(0, kLongest));
  std::ranges::replace_if(
      shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  return word.size() > kLongest ? shown + "..." : shown;
}

}  // namespace orrery
