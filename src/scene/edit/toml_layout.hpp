#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/key_path.hpp"
#include "scene/toml_parser.hpp"

namespace orrery {

/// Some bytes of a text, up to but not including `end`.
struct TextSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// A parsed TOML text, and where in it each value stands.
class TomlLayout {
 public:
  /// The ways in which TOML can write a value.
  enum class Form {
    /// All in one piece, after `=` or in a list: `5`, `[1, 2]`, `{ period = 5 }`.
    Literal,
    /// A table of lines under `[orbit]` or `[[body]]`, or the top of the file.
    Section,
    /// A table that only exists through keys such as `orbit.period = 5`.
    Dotted,
    /// A table that only exists through headers such as `[settings.blur]`.
    Implied,
    /// A list whose entries are sections.
    Sections
  };

  TomlLayout(std::string text, std::string_view file);

  const std::string& text() const { return text_; }
  /// The line end that the text uses.
  std::string_view newline() const { return text_.find("\r\n") == std::string::npos ? "\n" : "\r\n"; }

  /// Null if there is no such value.
  const toml::node* find(const KeyPath& path) const;
  Form formOf(const toml::node& node) const;
  /// Exact for a literal. For any other form, only its beginning is.
  TextSpan spanOf(const toml::node& node) const;

  std::size_t offsetOf(toml::source_position position) const;
  std::size_t lineStart(std::size_t offset) const;
  /// Just past the line's end.
  std::size_t nextLine(std::size_t offset) const;
  /// The blanks at the start of the line.
  std::string_view indentAt(std::size_t offset) const;

  /// The literal that comes last among a table's or list's own, those of its dotted tables included; null for none.
  const toml::node* lastLiteral(const toml::node& container) const;
  /// The whole lines of a value that is in no literal: of each section from header to last key, and of each key outside
  /// those. In the file's order.
  std::vector<TextSpan> linesOf(const toml::node& node) const;

 private:
  void addLines(const toml::node& node, bool inSection, std::vector<TextSpan>& lines) const;

  std::string text_;
  toml::table root_;
  std::vector<std::size_t> lineStarts_{0};
};

}  // namespace orrery
