#include "scene/edit/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "assets/text.hpp"
#include "scene/edit/toml_layout.hpp"

namespace orrery {
namespace {

using Form = TomlLayout::Form;

/// Text to put in the place of a span.
struct Splice {
  TextSpan span;
  std::string text;
};

TomlText spliced(const TomlLayout& layout, std::vector<Splice> splices) {
  std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
  std::string result;
  std::size_t done = 0;
  for (const auto& [span, text] : splices) {
    if (span.begin > done) result.append(layout.text(), done, span.begin - done);
    for (const char c : text) {
      if (c != '\r') result += c == '\n' ? layout.newline() : std::string_view(&c, 1);
    }
    done = std::max(done, span.end);
  }
  return TomlText(result.append(layout.text(), done));
}

std::string keyLiteral(const std::string& key) {
  const auto bare = [](char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
  };
  return !key.empty() && std::ranges::all_of(key, bare) ? key : stringLiteral(key);
}

/// "orbit.period". Places in lists are left out, as they are in a header.
std::string dotted(std::span<const KeyStep> steps) {
  std::vector<std::string> keys;
  for (const KeyStep& step : steps) {
    if (const auto* key = std::get_if<std::string>(&step)) keys.push_back(keyLiteral(*key));
  }
  return fmt::format("{}", fmt::join(keys, "."));
}

/// `offset` is a line's start, or the end of a text whose last line may have no end.
Splice newLines(const TomlLayout& layout, std::size_t offset, const std::string& lines) {
  return {{offset, offset}, layout.lineStart(offset) == offset ? lines : '\n' + lines};
}

/// At the end of a list or table that is a literal.
Splice newItem(const TomlLayout& layout, const toml::node& container, const std::string& item) {
  const TextSpan whole = layout.spanOf(container);
  const toml::node* last = layout.lastLiteral(container);
  if (!last && container.is_table()) return {whole, "{ " + item + " }"};
  if (!last) return {{whole.begin + 1, whole.begin + 1}, item};
  const TextSpan before = layout.spanOf(*last);
  const bool ownLines = container.is_array() && layout.lineStart(before.begin) > whole.begin;
  return {{before.end, before.end},
          ownLines ? fmt::format(",\n{}{}", layout.indentAt(before.begin), item) : ", " + item};
}

/// At the end of a table's own keys. The table is not a dotted one.
Splice newKey(const TomlLayout& layout, const KeyPath& path, const std::string& statement) {
  const toml::node& table = *layout.find(path);
  if (layout.formOf(table) == Form::Literal) return newItem(layout, table, statement);
  if (const toml::node* last = layout.lastLiteral(table)) {
    const TextSpan span = layout.spanOf(*last);
    return newLines(layout, layout.nextLine(span.end - 1),
                    fmt::format("{}{}\n", layout.indentAt(span.begin), statement));
  }
  if (path.empty()) {
    std::size_t offset = 0;
    while (layout.text()[offset] == '#') offset = layout.nextLine(offset);
    return newLines(layout, offset, statement + '\n');
  }
  const std::size_t header = layout.spanOf(table).begin;
  if (layout.formOf(table) == Form::Section) return newLines(layout, layout.nextLine(header), statement + '\n');
  return newLines(layout, layout.lineStart(header), fmt::format("[{}]\n{}\n\n", dotted(path), statement));
}

/// The table or list that holds a value in the text: the nearest above it that is not dotted.
KeyPath holderOf(const TomlLayout& layout, KeyPath path) {
  path.pop_back();
  while (layout.formOf(*layout.find(path)) == Form::Dotted) path.pop_back();
  return path;
}

bool isBlankLine(const TomlLayout& layout, std::size_t start) {
  return layout.text().find_first_not_of(" \t\r\n", start) >= layout.nextLine(start);
}

/// One item of a list or table that is a literal, with its key and one of its commas.
TextSpan itemSpan(const TomlLayout& layout, const KeyPath& path) {
  const std::string& text = layout.text();
  TextSpan span = layout.spanOf(*layout.find(path));
  if (const toml::table* table = layout.find(parentOf(path))->as_table()) {
    const std::size_t key = layout.offsetOf(table->find(lastKey(path))->first.source().begin);
    span.begin = text.find_first_not_of(" \t", text.find_last_of("{,", key - 1) + 1);
  }
  const std::size_t before = text.find_last_not_of(" \t", span.begin - 1);
  // In a list, a comment or a line's end may come before the comma.
  std::size_t after = text.find_first_not_of(" \t\r\n", span.end);
  while (text[after] == '#') after = text.find_first_not_of(" \t\r\n", layout.nextLine(after));
  if (text[after] == ',') {
    span.end = text.find_first_not_of(" \t", after + 1);
  } else if (text[before] == ',') {
    span.begin = before;
  } else if (text[before] == '{') {
    span = {before + 1, after};
  }
  if (text[before] == '\n' && isBlankLine(layout, span.end)) return {before + 1, layout.nextLine(span.end)};
  return span;
}

/// Comments between a section and a blank line belong to that section, and those right above a header to the next.
std::size_t pastComments(const TomlLayout& layout, std::size_t line) {
  std::size_t end = line;
  while (end < layout.text().size() && layout.text()[end + layout.indentAt(end).size()] == '#')
    end = layout.nextLine(end);
  return isBlankLine(layout, end) ? end : line;
}

/// With the blank line above a section, if that would be left beside another.
TextSpan withSpareLine(const TomlLayout& layout, TextSpan lines) {
  if (lines.begin == 0) return lines;
  const std::size_t above = layout.lineStart(lines.begin - 1);
  return isBlankLine(layout, above) && isBlankLine(layout, lines.end) ? TextSpan{above, lines.end} : lines;
}

}  // namespace

struct TomlText::Parsed : TomlLayout {
  using TomlLayout::TomlLayout;
};

TomlText::TomlText(std::string text, std::string_view file)
    : parsed_(std::make_shared<const Parsed>(std::move(text), file)) {}

const std::string& TomlText::text() const { return parsed_->text(); }

bool TomlText::has(const KeyPath& path) const { return parsed_->find(path) != nullptr; }

bool TomlText::isTable(const KeyPath& path) const { return has(path) && parsed_->find(path)->is_table(); }

std::vector<std::string> TomlText::keys(const KeyPath& table) const {
  if (!isTable(table)) return {};
  const std::vector<std::string_view> names = keysInOrder(*parsed_->find(table)->as_table());
  return {names.begin(), names.end()};
}

std::size_t TomlText::entries(const KeyPath& list) const {
  return isTable(list / std::size_t{0}) ? parsed_->find(list)->as_array()->size() : 0;
}

std::optional<std::string> TomlText::string(const KeyPath& path) const {
  return has(path) ? parsed_->find(path)->value<std::string>() : std::nullopt;
}

std::string TomlText::literal(const KeyPath& path) const {
  const toml::node& node = *parsed_->find(path);
  if (parsed_->formOf(node) == Form::Literal) {
    const TextSpan span = parsed_->spanOf(node);
    return text().substr(span.begin, span.end - span.begin);
  }
  std::vector<std::string> items;
  for (const std::string& key : keys(path)) items.push_back(keyLiteral(key) + " = " + literal(path / key));
  for (std::size_t i = 0; i < entries(path); ++i) items.push_back(literal(path / i));
  if (node.is_array()) return fmt::format("[{}]", fmt::join(items, ", "));
  return items.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(items, ", "));
}

std::string TomlText::canonical(const KeyPath& path) const {
  std::ostringstream json;
  if (has(path)) json << toml::json_formatter(*parsed_->find(path));
  return json.str();
}

TomlText TomlText::with(const KeyPath& path, std::string_view literal) const {
  if (const toml::node* node = parsed_->find(path)) {
    return parsed_->formOf(*node) == Form::Literal ? withEach({&path, 1}, literal) : without(path).with(path, literal);
  }
  if (!has(parentOf(path)))
    return with(parentOf(path), fmt::format("{{ {} = {} }}", keyLiteral(lastKey(path)), literal));
  const KeyPath holder = holderOf(*parsed_, path);
  const std::string statement = fmt::format("{} = {}", dotted(std::span(path).subspan(holder.size())), literal);
  return spliced(*parsed_, {newKey(*parsed_, holder, statement)});
}

TomlText TomlText::withEach(std::span<const KeyPath> paths, std::string_view literal) const {
  std::vector<Splice> splices;
  for (const KeyPath& path : paths) splices.push_back({parsed_->spanOf(*parsed_->find(path)), std::string(literal)});
  return spliced(*parsed_, std::move(splices));
}

TomlText TomlText::without(const KeyPath& path) const {
  if (!has(path)) return *this;
  TomlText result = *this;
  if (parsed_->formOf(*parsed_->find(path)) == Form::Dotted) {
    for (const std::string& key : keys(path)) result = result.without(path / key);
  }
  return result.withoutEach({&path, 1});
}

TomlText TomlText::withoutEach(std::span<const KeyPath> paths) const {
  std::vector<Splice> cuts;
  for (const KeyPath& path : paths) {
    if (parsed_->formOf(*parsed_->find(holderOf(*parsed_, path))) == Form::Literal) {
      cuts.push_back({.span = itemSpan(*parsed_, path)});
      continue;
    }
    for (const TextSpan lines : parsed_->linesOf(*parsed_->find(path)))
      cuts.push_back({.span = withSpareLine(*parsed_, lines)});
  }
  TomlText result = spliced(*parsed_, std::move(cuts));
  // A dotted or implied table vanishes with its last key, but `rings = {}` means more than no rings.
  for (const KeyPath& path : paths) {
    if (isTable(parentOf(path)) && !result.has(parentOf(path))) result = result.with(parentOf(path), "{}");
  }
  return result;
}

TomlText TomlText::withSection(const std::string& name) const {
  return spliced(*parsed_, {newLines(*parsed_, text().size(), fmt::format("\n[{}]\n", keyLiteral(name)))});
}

TomlText TomlText::withEntry(const KeyPath& list, const TomlText& source, const KeyPath& entry) const {
  const toml::node* node = parsed_->find(list);
  if (!node && list.size() > 1) return with(list, '[' + source.literal(entry) + ']');
  if (node && parsed_->formOf(*node) == Form::Literal) {
    return spliced(*parsed_, {newItem(*parsed_, *node, source.literal(entry))});
  }
  std::string lines = "\n";
  if (const toml::node& table = *source.parsed_->find(entry); source.parsed_->formOf(table) == Form::Section) {
    for (const auto [begin, end] : source.parsed_->linesOf(table)) lines.append(source.text(), begin, end - begin);
  } else {
    lines += fmt::format("[[{}]]\n", dotted(list));
    for (const std::string& key : source.keys(entry))
      lines += fmt::format("{} = {}\n", keyLiteral(key), source.literal(entry / key));
  }
  if (!lines.ends_with('\n')) lines += '\n';
  return spliced(
      *parsed_,
      {newLines(*parsed_, node ? pastComments(*parsed_, parsed_->linesOf(*node).back().end) : text().size(), lines)});
}

std::string stringLiteral(std::string_view text) {
  std::ostringstream literal;
  literal << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return literal.str();
}

std::string numbersLiteral(std::span<const double> numbers) {
  return numbers.size() == 1 ? fmt::format("{}", numbers[0]) : fmt::format("[{}]", fmt::join(numbers, ", "));
}

}  // namespace orrery
