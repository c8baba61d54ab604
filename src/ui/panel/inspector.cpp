#include "ui/panel/inspector.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "assets/text.hpp"
#include "scene/edit/edits.hpp"
#include "ui/panel/fields.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

using Kind = KeyInfo::Kind;
using Verb = EditRequest::Verb;

bool namesFile(const std::string& key) {
  return key == "texture" || key == "model" || key == "shader" || key == "skybox" || key.ends_with("_map");
}

/// The Picture page has the settings.
bool isElsewhere(const std::string& key) { return key == "settings" || key == "show" || key == "format"; }

bool isGroup(const KeyInfo& key) {
  return key.kind == Kind::Table || key.kind == Kind::List || key.kind == Kind::Points;
}

/// The keys that are worth a row even while the file leaves them out.
bool isUsual(const KeyInfo& key, const Outline& outline) {
  const KeyPath& subject = outline.subject;
  const auto movesIt = [&](const KeyInfo& other) {
    return other.given && (other.path == subject / "orbit" || other.path == subject / "route");
  };
  if (key.path == subject / "position") return std::ranges::none_of(outline.keys, movesIt);
  static const std::set<std::string> usual{"name",     "parent", "radius",    "scale", "texture",    "color",
                                           "emissive", "orbit",  "spin",      "rings", "atmosphere", "count",
                                           "distance", "width",  "thickness", "size"};
  if (key.path.size() > subject.size() + 1) return !lastKey(key.path).ends_with("_map");
  return subject.empty() || subject[0] == KeyStep("light") || usual.contains(lastKey(key.path));
}

class Inspector {
 public:
  Inspector(PanelModel& model, const Outline& outline, bool everyKey)
      : model_(model), outline_(outline), everyKey_(everyKey) {}

  /// The plain keys come before the groups.
  void drawKeysOf(const KeyPath& table) {
    for (const bool groups : {false, true}) {
      for (int i = 0; i < std::ssize(outline_.keys); ++i) {
        const KeyInfo& key = outline_.keys[i];
        if (isGroup(key) != groups || key.path.size() != table.size() + 1 || !startsWith(key.path, table)) continue;
        if (isElsewhere(lastKey(key.path))) continue;
        const bool usual = key.given || isUsual(key, outline_);
        hasUnusual_ |= !usual;
        if (!usual && !everyKey_) continue;
        ImGui::PushID(labelOf(key).c_str());
        groups ? drawGroup(key) : drawValue(key);
        ImGui::PopID();
      }
    }
  }

  bool hasUnusual() const { return hasUnusual_; }

 private:
  static std::string labelOf(const KeyInfo& key) {
    const auto* entry = std::get_if<std::size_t>(&key.path.back());
    return entry ? fmt::format("{} {}", lastKey(parentOf(key.path)), *entry + 1) : lastKey(key.path);
  }

  void set(const KeyPath& path, std::string literal) { model_.edits.push_back({Verb::Set, path, std::move(literal)}); }
  void reset(const KeyInfo& key) { model_.edits.push_back({Verb::Reset, key.path}); }

  void setText(const KeyInfo& key, const std::optional<std::string>& text) {
    if (text) text->empty() ? reset(key) : set(key.path, stringLiteral(*text));
  }

  void setNumbers(const KeyInfo& key, const std::optional<std::vector<double>>& numbers) {
    if (numbers) set(key.path, numbersLiteral(*numbers));
  }

  static std::vector<double> numbersOf(const KeyInfo& key) {
    std::vector<double> numbers = key.numbers;
    numbers.resize(key.count, std::clamp(1.0, key.range.least, key.range.most));
    // A default may have been a float, whose last digits are noise.
    for (double& number : numbers) number = key.given ? number : rounded(number, number, 7);
    return numbers;
  }

  fields::NumberRule ruleOf(const KeyInfo& key) const {
    constexpr double kDegreesPerPixel = 0.25;
    fields::NumberRule rule{.range = key.range, .whole = key.kind == Kind::Whole, .absent = key.numbers.empty()};
    const std::string name = lastKey(key.path);
    const bool anyNumber = key.range.least == Range{}.least && lastKey(parentOf(key.path)) != "uniforms";
    if (rule.whole || name == "rotation" || (anyNumber && key.count == 1)) rule.leastStep = kDegreesPerPixel;
    if (name == "position" || key.kind == Kind::Points) rule.leastStep = size() / 50;
    return rule;
  }

  /// The subject's radius, which tells what unit of length the scene uses.
  double size() const {
    const auto radius = std::ranges::find(outline_.keys, outline_.subject / "radius", &KeyInfo::path);
    return radius == outline_.keys.end() ? 1 : radius->numbers[0];
  }

  std::vector<std::string> possibleParents() const {
    std::vector<std::string> names{""};
    for (const Listing& thing : outline_.things) {
      if (thing.isObject() && !thing.name.empty() && thing.path() != outline_.subject) names.push_back(thing.name);
    }
    return names;
  }

  std::string hintFor(const KeyInfo& key) const {
    const Listing* thing = outline_.find(parentOf(key.path));
    if (thing && lastKey(key.path) == "name" && !thing->name.empty()) return thing->name;
    return namesFile(lastKey(key.path)) ? "drop a file here" : "none";
  }

  void drawValue(const KeyInfo& key) {
    const std::string name = lastKey(key.path);
    const bool color = key.count == 3 && key.range.least == 0;
    const float width = widgets::keyRow(name, key.given);
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(key.given ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    if (key.kind == Kind::Flag && key.numbers.empty()) {
      const std::array<std::string, 2> words{"true", "false"};
      if (const auto word = fields::choice("default", words, width)) set(key.path, *word);
    } else if (key.kind == Kind::Flag) {
      bool on = key.numbers[0] != 0;
      if (ImGui::Checkbox("##flag", &on)) set(key.path, on ? "true" : "false");
    } else if (key.kind == Kind::Word) {
      setText(key, fields::choice(key.text, key.words, width));
    } else if (name == "parent") {
      setText(key, fields::choice(key.text, possibleParents(), width));
    } else if (key.kind == Kind::Text) {
      model_.shownText += key.text;
      setText(key, fields::text(key.text, hintFor(key).c_str(), width));
      if (namesFile(name) && ImGui::IsItemHovered()) model_.dropTarget = key.path;
    } else if (color) {
      fields::swatch(numbersOf(key), width);
    } else {
      setNumbers(key, fields::numbers(numbersOf(key), ruleOf(key), width));
    }
    ImGui::PopStyleColor();
    if (key.given && widgets::endButton("×")) reset(key);
    if (color) setNumbers(key, fields::picker(numbersOf(key)));
  }

  void drawGroup(const KeyInfo& key) {
    const bool startsOpen = key.kind == Kind::Table && !lastKey(key.path).empty();
    const bool open = widgets::fold(labelOf(key), key.given, startsOpen);
    const bool grows = !key.given || key.kind == Kind::List;
    if (widgets::endButton(grows ? "+" : "×")) model_.edits.push_back({grows ? Verb::Start : Verb::Reset, key.path});
    if (!open) return;
    ImGui::Indent(ImGui::GetFontSize());
    key.kind == Kind::Points ? drawPoints(key) : drawKeysOf(key.path);
    if (lastKey(key.path) == "uniforms") drawNewUniform(key);
    ImGui::Unindent(ImGui::GetFontSize());
  }

  void drawPoints(const KeyInfo& key) {
    std::vector<std::vector<double>> points;
    for (auto next = key.numbers.begin(); next != key.numbers.end(); next += 3) points.emplace_back(next, next + 3);
    for (int i = 0; i < std::ssize(points); ++i) {
      ImGui::PushID(i);
      if (const auto point = fields::numbers(points[i], ruleOf(key), widgets::keyRow(std::to_string(i + 1), true))) {
        set(key.path / static_cast<std::size_t>(i), numbersLiteral(*point));
      }
      if (widgets::endButton("×")) model_.edits.push_back({Verb::Reset, key.path / static_cast<std::size_t>(i)});
      ImGui::PopID();
    }
    if (points.empty() || !widgets::segment("Add a point", false, 0, 1)) return;
    std::vector<double> halfway;
    for (std::size_t axis = 0; axis < 3; ++axis) halfway.push_back((points.back()[axis] + points.front()[axis]) / 2);
    points.push_back(halfway);
    std::vector<std::string> literals;
    literals.reserve(points.size());
    for (const auto& point : points) literals.push_back(numbersLiteral(point));
    set(key.path, fmt::format("[{}]", fmt::join(literals, ", ")));
  }

  void drawNewUniform(const KeyInfo& table) {
    const auto typed = fields::text("", "name = 0.5", widgets::keyRow("add", false));
    if (!typed) return;
    const std::size_t sign = typed->find('=');
    set(table.path / std::string(trimmed(std::string_view(*typed).substr(0, sign))),
        sign == std::string::npos ? "1" : typed->substr(sign + 1));
  }

  PanelModel& model_;
  const Outline& outline_;
  bool everyKey_;
  bool hasUnusual_ = false;
};

}  // namespace

void drawInspector(PanelModel& model, const KeyPath& subject) {
  const ImGuiID showsAll = ImGui::GetID("every key");
  const bool everyKey = ImGui::GetStateStorage()->GetBool(showsAll);
  Inspector inspector(model, model.editor.outline(subject), everyKey);
  inspector.drawKeysOf(subject);
  if (!inspector.hasUnusual()) return;
  ImGui::Spacing();
  if (widgets::segment(everyKey ? "Show fewer keys" : "Show every key", false, 0, 1))
    ImGui::GetStateStorage()->SetBool(showsAll, !everyKey);
}

}  // namespace orrery
