#pragma once

#include <algorithm>
#include <charconv>
#include <string>
#include <string_view>

// Plain ASCII rules, which no locale changes.

namespace orrery {

constexpr bool isBlank(char c) { return c == ' ' || c == '\t'; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }

inline std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes the first word from `text` and returns it; empty when there is none.
constexpr std::string_view takeWord(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, std::ranges::find_if(text, isBlank) - text.begin());
  text.remove_prefix(word.size());
  return word;
}

/// Whether all of `word` is one integer that fits.
template <class Integer>
bool parseWhole(std::string_view word, Integer& value) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
  return failure == std::errc() && end == word.data() + word.size();
}

}  // namespace orrery
