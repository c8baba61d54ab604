#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/file.hpp"
#include "assets/limits.hpp"
#include "scene/settings.hpp"
#include "scene/suggestion.hpp"

namespace orrery {

/// The numbers that a key accepts; of a vector, each component.
struct Range {
  double least = -limits::kMagnitude;
  double most = limits::kMagnitude;
  /// Whether `most` itself is refused.
  bool belowMost = false;
  bool nonZero = false;
};

constexpr Range kPositive{.least = 0, .nonZero = true};
constexpr Range kNotNegative{.least = 0};
constexpr Range kNonZero{.nonZero = true};
constexpr Range kShare{.least = 0, .most = 1};

/// Where a key stands in a file, for a fault that shows only after its table has been read.
struct Place {
  /// `file:line:column: key`
  std::string text;

  [[noreturn]] void fail(std::string_view cause) const;
};

struct Outline;

/// One table of a TOML file, read with checks. Each fault is an Error that gives file, line, column, key and cause.
///
/// A table is lent to a function, which asks for every key that the table may hold. When that function returns, any
/// other key is an error.
class Table {
 public:
  using Reader = std::function<void(Table&)>;

  /// Parses a file and lends out its top table.
  static void parse(const Path& path, const Reader& reader);
  /// The same, with `text` in place of what the file holds. Lists the keys that are asked for in `outline`, if given.
  static void parse(std::string_view text, const Path& path, const Reader& reader, Outline* outline);

  /// Each sets `value` and returns true if the key is there, and otherwise leaves its default alone.
  bool read(std::string_view key, bool& value);
  bool read(std::string_view key, std::string& value);
  bool read(std::string_view key, double& value, Range range = {});
  bool read(std::string_view key, float& value, Range range = {});
  bool read(std::string_view key, std::uint32_t& value, Range range = {});
  bool read(std::string_view key, std::vector<glm::dvec3>& points);

  template <glm::length_t N, class Number>
  bool read(std::string_view key, glm::vec<N, Number>& value, Range range = {}) {
    double numbers[N];
    for (glm::length_t i = 0; i < N; ++i) numbers[i] = value[i];
    if (!readNumbers(key, numbers, range)) return false;
    for (glm::length_t i = 0; i < N; ++i) value[i] = static_cast<Number>(numbers[i]);
    return true;
  }

  /// One of a few words.
  template <class Enum>
  bool read(std::string_view key, Enum& value, std::span<const Named<Enum>> choices) {
    std::vector<std::string_view> words;
    std::string_view usual;
    for (const Named<Enum>& choice : choices) {
      words.push_back(choice.name);
      if (choice.value == value) usual = choice.name;
    }
    const std::optional<std::size_t> chosen = readWord(key, words, usual);
    if (chosen) value = choices[*chosen].value;
    return chosen.has_value();
  }

  template <class Value, class... Rule>
  bool read(std::string_view key, std::optional<Value>& value, const Rule&... rule) {
    Value given{};
    if (!read(key, given, rule...)) {
      noteNoDefault(key);
      return false;
    }
    value = given;
    return true;
  }

  /// Lends out the table at `key`, if it is there.
  bool nested(std::string_view key, const Reader& reader);
  /// Lends out each table of the list at `key`, which may hold `most` of them.
  void each(std::string_view key, std::size_t most, const Reader& reader);

  /// One number, or a list of up to `most`. The key must be there.
  std::vector<double> readUpTo(std::string_view key, std::size_t most);
  /// As many numbers as `values` holds, at a key such as "blur.radius". Without its quotes TOML takes that for a key of
  /// a table named blur, and either will do.
  bool readDotted(std::string_view key, std::span<double> values, Range range = {});

  /// In the file's order.
  std::vector<std::string_view> keys() const;
  bool holdsTable(std::string_view key) const;
  bool has(std::string_view key) const;
  /// The key's absence is reported when the table's reader returns, since a misspelling is the better thing to report.
  void require(std::string_view key);

  /// Of the key's value, or of the table if the key is absent.
  Place placeOf(std::string_view key) const;
  [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

 private:
  /// Keeps toml++, which is slow to compile, out of this header.
  struct State;
  explicit Table(State& state) : state_(state) {}

  bool readNumbers(std::string_view key, std::span<double> values, Range range);
  std::optional<std::size_t> readWord(std::string_view key, std::span<const std::string_view> words,
                                      std::string_view usual);
  void noteNoDefault(std::string_view key);

  State& state_;
};

}  // namespace orrery
