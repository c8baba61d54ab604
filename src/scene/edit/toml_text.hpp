#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/key_path.hpp"

namespace orrery {

/// A TOML document that is changed in place: every character that a change does not concern stays as it was.
/// A value never changes, and is cheap to copy. A "literal" is a value as TOML writes it, such as `[1, 0.5, 0]`.
class TomlText {
 public:
  /// Throws an Error that names `file` unless the text is TOML.
  explicit TomlText(std::string text = "", std::string_view file = "");

  const std::string& text() const;

  bool has(const KeyPath& path) const;
  bool isTable(const KeyPath& path) const;
  /// Of a table, in the file's order.
  std::vector<std::string> keys(const KeyPath& table) const;
  /// The length of a list of tables; 0 for anything else.
  std::size_t entries(const KeyPath& list) const;
  std::optional<std::string> string(const KeyPath& path) const;
  /// The value must be there.
  std::string literal(const KeyPath& path) const;
  /// The same for equal values, however they are laid out. Empty if there is no value.
  std::string canonical(const KeyPath& path) const;

  /// Adds the key, and any tables that lead to it, if they are not there.
  [[nodiscard]] TomlText with(const KeyPath& path, std::string_view literal) const;
  /// Each of these must be a value that is there, and is not a table.
  [[nodiscard]] TomlText withEach(std::span<const KeyPath> paths, std::string_view literal) const;
  [[nodiscard]] TomlText without(const KeyPath& path) const;
  /// These must be there, and be all keys or all entries of lists.
  [[nodiscard]] TomlText withoutEach(std::span<const KeyPath> paths) const;
  /// Adds an empty `[name]` at the end.
  [[nodiscard]] TomlText withSection(const std::string& name) const;
  /// Adds a copy of a table of `source` to the end of a list.
  [[nodiscard]] TomlText withEntry(const KeyPath& list, const TomlText& source, const KeyPath& entry) const;

 private:
  struct Parsed;
  std::shared_ptr<const Parsed> parsed_;
};

std::string stringLiteral(std::string_view text);
/// One number, or else a list of them.
std::string numbersLiteral(std::span<const double> numbers);

}  // namespace orrery
