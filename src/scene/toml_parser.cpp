#include "scene/toml_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/error.hpp"

namespace orrery {
namespace {

/// toml++ limits how deep brackets nest but not `a.b.c`, and a long enough chain of those overflows the stack.
void checkKeyDepth(std::string_view text, std::string_view file) {
  constexpr int kMostDots = 64;
  std::size_t line = 1;
  int dots = 0;
  // The character that ends the string or comment being skipped, or 0.
  char awaited = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\n') {
      ++line;
      dots = 0;
      awaited = 0;
    } else if (awaited != 0) {
      if (c == awaited) awaited = 0;
      if (c == '\\' && awaited == '"' && !text.substr(i + 1).starts_with('\n')) ++i;
    } else if (c == '"' || c == '\'' || c == '#') {
      awaited = c == '#' ? '\n' : c;
    } else if (c == ',' || c == '=') {
      dots = 0;
    } else if (c == '.' && ++dots > kMostDots) {
      throw Error(fmt::format("{}:{}:1: a key has more than the limit of {} dots", file, line, kMostDots));
    }
  }
}

}  // namespace

toml::table parseToml(std::string_view text, std::string_view file) {
  checkKeyDepth(text, file);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const toml::source_position& place = error.source().begin;
    throw Error(fmt::format("{}:{}:{}: {}", file, place.line, place.column, error.description()));
  }
}

std::vector<std::string_view> keysInOrder(const toml::table& table) {
  std::vector<const toml::key*> found;
  for (const auto& [key, value] : table) found.push_back(&key);
  std::ranges::sort(found,
                    [](const toml::key* a, const toml::key* b) { return a->source().begin < b->source().begin; });
  std::vector<std::string_view> names;
  names.reserve(found.size());
  for (const toml::key* key : found) names.push_back(key->str());
  return names;
}

}  // namespace orrery
