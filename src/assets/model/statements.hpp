#pragma once

#include <string>
#include <string_view>

#include "assets/file.hpp"

namespace orrery {

/// Steps through the statements of an OBJ or MTL file: any line ending, continued lines joined, comments left out.
/// tinyobjloader stumbles on continued lines, trailing comments and byte-order marks.
class Statements {
 public:
  /// Throws Error.
  Statements(const Path& path, std::size_t mostBytes);

  /// False at the end of the file.
  bool next();

  /// In lower case.
  const std::string& keyword() const { return keyword_; }
  /// What follows the keyword, up to any `#`.
  std::string_view values() const { return rest_.substr(0, rest_.find('#')); }
  /// The same for a name, in which only a `#` that stands alone starts a comment: 3ds Max writes "Material #25".
  std::string_view name() const;

  /// `file:line`
  std::string place() const;
  std::size_t line() const { return line_; }
  [[noreturn]] void fail(std::string_view cause) const;
  void checkLimit(std::size_t count, std::size_t limit, std::string_view what) const;

 private:
  std::string_view takeLine();

  Path path_;
  std::string text_;
  std::size_t offset_ = 0;
  std::size_t linesTaken_ = 0;
  std::size_t line_ = 0;
  std::string joined_;
  std::string keyword_;
  std::string_view rest_;
};

/// If `word` is a decimal number, with a point or a comma, appends a space and the number with a point:
/// tinyobjloader would read "0,5" as 0.
bool appendNumber(std::string& text, std::string_view word);

/// The start of a word from a file, fit to quote in a message.
std::string excerpt(std::string_view word);

}  // namespace orrery
