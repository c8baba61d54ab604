#include "scene/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assets/error.hpp"
#include "assets/text.hpp"
#include "scene/outline.hpp"
#include "scene/toml_parser.hpp"

namespace orrery {
namespace {

using Kind = KeyInfo::Kind;

std::string_view describe(const toml::node& node) {
  if (node.is_string()) return "text";
  if (node.is_number()) return "a number";
  if (node.is_boolean()) return "true or false";
  if (node.is_array()) return "a list";
  return node.is_table() ? "a table" : "a date or time";
}

std::string listed(std::span<const std::string_view> words) {
  std::string list;
  for (const std::string_view word : words) list += fmt::format("{}{}", list.empty() ? "" : ", ", word);
  return list;
}

/// The rule that `value` breaks, or nothing.
std::string brokenRule(double value, const Range& range) {
  if (!std::isfinite(value)) return "be finite";
  if (range.nonZero && range.least == 0 && value <= 0) return "be above 0";
  if (range.nonZero && value == 0) return "not be zero";
  if (range.nonZero && std::abs(value) < limits::kLeastMagnitude)
    return fmt::format("be at least {} in size", limits::kLeastMagnitude);
  if (value < range.least) return fmt::format("be at least {:.10g}", range.least);
  if (range.belowMost && value >= range.most) return fmt::format("be below {:.10g}", range.most);
  return value > range.most ? fmt::format("be within the limit of {:.10g}", range.most) : "";
}

}  // namespace

struct Table::State {
  const std::string& file;
  const toml::table& table;
  /// The keys that lead to this table, each followed by a dot.
  std::string prefix;
  std::vector<std::string> asked;
  std::vector<std::string_view> required;
  /// Both are empty unless an outline is being made.
  Outline* outline = nullptr;
  KeyPath path;

  /// Null unless the outline wants this key.
  KeyInfo* noteOn(const KeyStep& step) const {
    if (!outline || !startsWith(path, outline->subject)) return nullptr;
    const KeyPath inner = path / step;
    if (outline->subject.empty() && std::ranges::count(kThingLists, std::get<std::string>(inner[0])) > 0)
      return nullptr;
    std::vector<KeyInfo>& keys = outline->keys;
    // Another question about the same key comes before the reader leaves this table.
    for (auto info = keys.rbegin(); info != keys.rend() && startsWith(info->path, path); ++info) {
      if (info->path == inner) return &*info;
    }
    return &keys.emplace_back(KeyInfo{.path = inner});
  }

  KeyInfo* noteOn(std::string_view key) const { return outline ? noteOn(KeyStep(std::string(key))) : nullptr; }

  KeyInfo* note(std::string_view key, Kind kind) const {
    KeyInfo* info = noteOn(key);
    if (!info) return nullptr;
    info->kind = kind;
    info->given = table.contains(key);
    return info;
  }

  void noteNumbers(std::string_view key, std::span<const double> values, const Range& range) const {
    if (KeyInfo* info = note(key, Kind::Numbers)) {
      info->numbers.assign(values.begin(), values.end());
      info->count = values.size();
      info->range = range;
    }
  }

  std::string position(const toml::source_region& source) const {
    return fmt::format("{}:{}:{}", file, source.begin.line, source.begin.column);
  }

  Place placeOf(const toml::node& node, std::string_view key) const {
    return {fmt::format("{}: {}{}", position(node.source()), prefix, key)};
  }

  const toml::node* ask(std::string_view key) {
    if (std::ranges::count(asked, key) == 0) asked.emplace_back(key);
    return table.get(key);
  }

  void expect(bool met, const toml::node& node, std::string_view key, std::string_view wanted) const {
    if (!met) placeOf(node, key).fail(fmt::format("expected {}, not {}", wanted, describe(node)));
  }

  double number(const toml::node& node, std::string_view key, const Range& range) const {
    expect(node.is_number(), node, key, "a number");
    const double value =
        node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
    const std::string rule = brokenRule(value, range);
    if (!rule.empty()) placeOf(node, key).fail(fmt::format("{} is out of range: it must {}", value, rule));
    return value;
  }

  void numbers(const toml::node& node, std::string_view key, std::span<double> values, const Range& range) const {
    expect(node.is_array(), node, key, fmt::format("a list of {} numbers", values.size()));
    const toml::array& list = *node.as_array();
    if (list.size() != values.size()) {
      placeOf(node, key).fail(fmt::format("expected a list of {} numbers, not of {}", values.size(), list.size()));
    }
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = number(list[i], key, range);
  }

  const toml::array& list(const toml::node& node, std::string_view key, std::string_view wanted,
                          std::size_t most) const {
    expect(node.is_array(), node, key, wanted);
    const toml::array& entries = *node.as_array();
    if (entries.size() > most) {
      placeOf(entries[most], key).fail(fmt::format("{} entries are more than the limit of {}", entries.size(), most));
    }
    return entries;
  }

  /// A table counts if each of its keys was asked for with a dot.
  bool wasAsked(const std::string& key, const toml::node& value) const {
    if (std::ranges::count(asked, key) > 0) return true;
    if (!value.is_table() || value.as_table()->empty()) return false;
    for (const auto& [inner, unused] : *value.as_table()) {
      if (std::ranges::count(asked, key + '.' + std::string(inner.str())) == 0) return false;
    }
    return true;
  }

  void lend(const Reader& reader) {
    Table lent(*this);
    reader(lent);
    for (const auto& [key, value] : table) {
      if (wasAsked(std::string(key.str()), value)) continue;
      const std::vector<std::string_view> known(asked.begin(), asked.end());
      const std::string advice = suggestion(key.str(), known);
      Place{position(key.source())}.fail(fmt::format("unknown key '{}{}'{}", prefix, key.str(),
                                                     advice.empty() ? "; the keys here are " + listed(known) : advice));
    }
    for (const std::string_view key : required) {
      if (!lent.has(key)) lent.fail(key, "this key is needed");
    }
  }

  /// `entry` is the table's place in the list at `key`, if it is in one.
  void lendChild(const toml::node& node, std::string_view key, std::optional<std::size_t> entry,
                 const Reader& reader) const {
    expect(node.is_table(), node, key, "a table of keys");
    State child{
        .file = file, .table = *node.as_table(), .prefix = fmt::format("{}{}.", prefix, key), .outline = outline};
    if (outline) child.path = path / std::string(key);
    if (KeyInfo* info = entry ? child.noteOn(*entry) : nullptr) *info = {info->path, Kind::Table, true};
    if (outline && entry) child.path.emplace_back(*entry);
    child.lend(reader);
  }
};

void Place::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", text, cause)); }

void Table::parse(const Path& path, const Reader& reader) {
  parse(readText(path, limits::kDocumentBytes), path, reader, nullptr);
}

void Table::parse(std::string_view text, const Path& path, const Reader& reader, Outline* outline) {
  const std::string file = toText(path);
  const toml::table root = parseToml(text, file);
  State{.file = file, .table = root, .outline = outline}.lend(reader);
}

bool Table::read(std::string_view key, bool& value) {
  const toml::node* node = state_.ask(key);
  if (node) {
    state_.expect(node->is_boolean(), *node, key, "true or false");
    value = node->as_boolean()->get();
  }
  if (KeyInfo* info = state_.note(key, Kind::Flag)) info->numbers = {value ? 1.0 : 0.0};
  return node != nullptr;
}

bool Table::read(std::string_view key, std::string& value) {
  const toml::node* node = state_.ask(key);
  if (node) {
    state_.expect(node->is_string(), *node, key, "text in quotes");
    value = node->as_string()->get();
  }
  if (KeyInfo* info = state_.note(key, Kind::Text)) info->text = value;
  return node != nullptr;
}

bool Table::read(std::string_view key, double& value, Range range) {
  const toml::node* node = state_.ask(key);
  if (node) value = state_.number(*node, key, range);
  state_.noteNumbers(key, {&value, 1}, range);
  return node != nullptr;
}

bool Table::read(std::string_view key, float& value, Range range) {
  double number = value;
  if (!read(key, number, range)) return false;
  value = static_cast<float>(number);
  return true;
}

bool Table::read(std::string_view key, std::uint32_t& value, Range range) {
  range.least = std::max(range.least, 0.0);
  range.most = std::min<double>(range.most, UINT32_MAX);
  double number = value;
  const bool given = read(key, number, range);
  if (number != std::floor(number)) fail(key, fmt::format("expected a whole number, not {}", number));
  value = static_cast<std::uint32_t>(number);
  state_.note(key, Kind::Whole);
  return given;
}

bool Table::read(std::string_view key, std::vector<glm::dvec3>& points) {
  const toml::node* node = state_.ask(key);
  if (node) {
    points.clear();
    for (const toml::node& entry : state_.list(*node, key, "a list of points", limits::kRoutePoints)) {
      double xyz[3];
      state_.numbers(entry, key, xyz, {});
      points.emplace_back(xyz[0], xyz[1], xyz[2]);
    }
  }
  if (KeyInfo* info = state_.note(key, Kind::Points)) {
    for (const glm::dvec3& point : points) info->numbers.insert(info->numbers.end(), {point.x, point.y, point.z});
  }
  return node != nullptr;
}

bool Table::readNumbers(std::string_view key, std::span<double> values, Range range) {
  const toml::node* node = state_.ask(key);
  if (node) state_.numbers(*node, key, values, range);
  state_.noteNumbers(key, values, range);
  return node != nullptr;
}

std::optional<std::size_t> Table::readWord(std::string_view key, std::span<const std::string_view> words,
                                           std::string_view usual) {
  std::string word(usual);
  const bool given = read(key, word);
  if (KeyInfo* info = state_.note(key, Kind::Word)) info->words = {words.begin(), words.end()};
  if (!given) return std::nullopt;
  const auto match = std::ranges::find(words, std::string_view(lowercase(word)));
  if (match == words.end())
    fail(key, fmt::format("'{}' is not one of {}{}", word, listed(words), suggestion(word, words)));
  return match - words.begin();
}

void Table::noteNoDefault(std::string_view key) {
  if (KeyInfo* info = state_.noteOn(key)) {
    info->numbers.clear();
    info->text.clear();
  }
}

bool Table::nested(std::string_view key, const Reader& reader) {
  const toml::node* node = state_.ask(key);
  state_.note(key, Kind::Table);
  if (node) state_.lendChild(*node, key, std::nullopt, reader);
  return node != nullptr;
}

void Table::each(std::string_view key, std::size_t most, const Reader& reader) {
  const toml::node* node = state_.ask(key);
  state_.note(key, Kind::List);
  if (!node) return;
  const std::string wanted = fmt::format("a list of tables, each headed [[{}{}]]", state_.prefix, key);
  const toml::array& entries = state_.list(*node, key, wanted, most);
  for (std::size_t i = 0; i < entries.size(); ++i) state_.lendChild(entries[i], key, i, reader);
}

std::vector<double> Table::readUpTo(std::string_view key, std::size_t most) {
  const toml::node& node = *state_.ask(key);
  std::vector<double> values(node.is_array() ? std::clamp<std::size_t>(node.as_array()->size(), 1, most) : 1);
  if (node.is_array()) {
    readNumbers(key, values, {});
  } else {
    read(key, values[0]);
  }
  return values;
}

bool Table::readDotted(std::string_view key, std::span<double> values, Range range) {
  const toml::node* node = state_.ask(key);
  if (!node) node = state_.table.at_path(key).node();
  if (!node) return false;
  if (values.size() == 1) {
    values[0] = state_.number(*node, key, range);
  } else {
    state_.numbers(*node, key, values, range);
  }
  return true;
}

std::vector<std::string_view> Table::keys() const { return keysInOrder(state_.table); }

bool Table::holdsTable(std::string_view key) const { return state_.table[key].is_table(); }

bool Table::has(std::string_view key) const { return state_.table.contains(key); }

void Table::require(std::string_view key) { state_.required.push_back(key); }

Place Table::placeOf(std::string_view key) const {
  const toml::node* node = state_.table.get(key);
  return state_.placeOf(node ? *node : state_.table, key);
}

void Table::fail(std::string_view key, std::string_view cause) const { placeOf(key).fail(cause); }

}  // namespace orrery
