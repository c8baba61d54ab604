#include "scene/edit/toml_layout.hpp"

#include <algorithm>

namespace orrery {
namespace {

std::vector<const toml::node*> childrenOf(const toml::node& node) {
  std::vector<const toml::node*> children;
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, value] : *table) children.push_back(&value);
  } else if (const toml::array* list = node.as_array()) {
    for (const toml::node& entry : *list) children.push_back(&entry);
  }
  return children;
}

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

TomlLayout::TomlLayout(std::string text, std::string_view file)
    : text_(std::move(text)), root_(parseToml(text_, file)) {
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') lineStarts_.push_back(i + 1);
  }
}

const toml::node* TomlLayout::find(const KeyPath& path) const {
  toml::node_view<const toml::node> view(root_);
  for (const KeyStep& step : path) view = std::visit([&](const auto& each) { return view[each]; }, step);
  return view.node();
}

std::size_t TomlLayout::offsetOf(toml::source_position position) const {
  std::size_t offset = lineStarts_.at(position.line - 1);
  // toml++ counts columns in characters, and a character of UTF-8 may take several bytes.
  for (toml::source_index column = 1; column < position.column && offset < text_.size(); ++column) {
    ++offset;
    while (offset < text_.size() && continuesCharacter(text_[offset])) ++offset;
  }
  return offset;
}

TextSpan TomlLayout::spanOf(const toml::node& node) const {
  return {offsetOf(node.source().begin), offsetOf(node.source().end)};
}

TomlLayout::Form TomlLayout::formOf(const toml::node& node) const {
  if (&node == &root_) return Form::Section;
  if (node.is_array_of_tables())
    return formOf(node.as_array()->front()) == Form::Literal ? Form::Literal : Form::Sections;
  if (!node.is_table()) return Form::Literal;
  const char first = text_[offsetOf(node.source().begin)];
  if (first != '[') return first == '{' ? Form::Literal : Form::Dotted;
  const auto sharesHeader = [&](const toml::node* child) { return child->source().begin == node.source().begin; };
  return std::ranges::any_of(childrenOf(node), sharesHeader) ? Form::Implied : Form::Section;
}

std::size_t TomlLayout::lineStart(std::size_t offset) const {
  return *(std::ranges::upper_bound(lineStarts_, offset) - 1);
}

std::size_t TomlLayout::nextLine(std::size_t offset) const {
  const auto next = std::ranges::upper_bound(lineStarts_, offset);
  return next == lineStarts_.end() ? text_.size() : *next;
}

std::string_view TomlLayout::indentAt(std::size_t offset) const {
  const std::string_view rest = std::string_view(text_).substr(lineStart(offset));
  return rest.substr(0, rest.find_first_not_of(" \t"));
}

const toml::node* TomlLayout::lastLiteral(const toml::node& container) const {
  const toml::node* last = nullptr;
  for (const toml::node* child : childrenOf(container)) {
    const Form form = formOf(*child);
    const toml::node* literal = form == Form::Literal ? child : form == Form::Dotted ? lastLiteral(*child) : nullptr;
    if (literal && (!last || last->source().begin < literal->source().begin)) last = literal;
  }
  return last;
}

void TomlLayout::addLines(const toml::node& node, bool inSection, std::vector<TextSpan>& lines) const {
  const Form form = formOf(node);
  if (form == Form::Section || (form == Form::Literal && !inSection)) {
    const toml::node* last = form == Form::Literal ? &node : lastLiteral(node);
    const std::size_t begin = spanOf(node).begin;
    lines.push_back({lineStart(begin), nextLine(last ? spanOf(*last).end - 1 : begin)});
  }
  if (form == Form::Literal) return;
  for (const toml::node* child : childrenOf(node)) addLines(*child, inSection || form == Form::Section, lines);
}

std::vector<TextSpan> TomlLayout::linesOf(const toml::node& node) const {
  std::vector<TextSpan> lines;
  addLines(node, false, lines);
  std::ranges::sort(lines, {}, &TextSpan::begin);
  return lines;
}

}  // namespace orrery
