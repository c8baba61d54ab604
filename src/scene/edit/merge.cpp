#include "scene/edit/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace orrery {
namespace {

using Alignment = std::vector<std::optional<std::size_t>>;

/// The share of two tables' keys that have the same value in both.
double likeness(const TomlText& a, const KeyPath& inA, const TomlText& b, const KeyPath& inB) {
  const std::vector<std::string> keys = a.keys(inA);
  const auto same =
      std::ranges::count_if(keys, [&](const auto& key) { return a.canonical(inA / key) == b.canonical(inB / key); });
  return static_cast<double>(same) /
         static_cast<double>(std::max<std::size_t>(1, std::min(keys.size(), b.keys(inB).size())));
}

Alignment align(const TomlText& before, const KeyPath& oldList, const TomlText& after, const KeyPath& newList) {
  Alignment places(before.entries(oldList));
  std::set<std::size_t> unmatched;
  for (std::size_t i = 0; i < after.entries(newList); ++i) unmatched.insert(i);

  const auto matchEqual = [&](const auto& mark) {
    std::multimap<std::string, std::size_t> byMark;
    for (const std::size_t i : unmatched) byMark.emplace(mark(after, newList / i), i);
    byMark.erase("");
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (places[i]) continue;
      const auto [first, last] = byMark.equal_range(mark(before, oldList / i));
      if (first == last) continue;
      places[i] = first->second;
      unmatched.erase(first->second);
      byMark.erase(first);
    }
  };
  matchEqual([](const TomlText& text, const KeyPath& entry) { return text.string(entry / "name").value_or(""); });
  matchEqual([](const TomlText& text, const KeyPath& entry) { return text.canonical(entry); });

  for (std::size_t i = 0; i < places.size() && !unmatched.empty(); ++i) {
    if (places[i]) continue;
    const auto score = [&](std::size_t j) { return likeness(before, oldList / i, after, newList / j); };
    const std::size_t best = std::ranges::max(unmatched, {}, score);
    const bool nameless = !before.has(oldList / i / "name") && !after.has(newList / best / "name");
    if (score(best) < 0.5 && !(nameless && best == i)) continue;
    places[i] = best;
    unmatched.erase(best);
  }
  return places;
}

/// Where one value stands in each of the three texts.
struct Places {
  KeyPath base;
  KeyPath mine;
  KeyPath theirs;
  /// For the user.
  std::string label;
};

struct Merger {
  const TomlText& base;
  const TomlText& mine;
  Merged result;

  void mergeValue(const Places& at) {
    TomlText& theirs = result.text;
    const std::string old = base.canonical(at.base);
    const std::string wanted = mine.canonical(at.mine);
    if (old == wanted) return;
    const std::string found = theirs.canonical(at.theirs);
    if (found == wanted) return;

    const bool keptByThem = theirs.has(at.theirs) || old.empty();
    if (mine.isTable(at.mine) && theirs.isTable(at.theirs)) {
      mergeTable(at);
    } else if (std::max(base.entries(at.base), mine.entries(at.mine)) > 0 && (keptByThem || at.base.size() == 1)) {
      mergeList(at);
    } else if (found == old) {
      theirs = wanted.empty() ? theirs.without(at.theirs) : theirs.with(at.theirs, mine.literal(at.mine));
    } else {
      result.conflicts.push_back(at.label);
    }
  }

  void mergeTable(const Places& at) {
    std::vector<std::string> keys = mine.keys(at.mine);
    for (const std::string& key : base.keys(at.base)) {
      if (!mine.has(at.mine / key)) keys.push_back(key);
    }
    for (const std::string& key : keys) {
      mergeValue({at.base / key, at.mine / key, at.theirs / key, at.label.empty() ? key : at.label + '.' + key});
    }
  }

  void mergeList(const Places& at) {
    TomlText& theirs = result.text;
    const Alignment inMine = align(base, at.base, mine, at.mine);
    const Alignment inTheirs = align(base, at.base, theirs, at.theirs);
    std::vector<KeyPath> removed;
    for (std::size_t i = 0; i < inMine.size(); ++i) {
      const std::string label = base.string(at.base / i / "name").value_or(fmt::format("{} {}", at.label, i + 1));
      const std::string old = base.canonical(at.base / i);
      if (inMine[i] && inTheirs[i]) {
        mergeValue({at.base / i, at.mine / *inMine[i], at.theirs / *inTheirs[i], label});
      } else if (inTheirs[i] && theirs.canonical(at.theirs / *inTheirs[i]) == old) {
        removed.push_back(at.theirs / *inTheirs[i]);
      } else if (inTheirs[i] || (inMine[i] && mine.canonical(at.mine / *inMine[i]) != old)) {
        result.conflicts.push_back(label);
      }
    }
    const std::set<std::optional<std::size_t>> kept(inMine.begin(), inMine.end());
    for (std::size_t i = 0; i < mine.entries(at.mine); ++i) {
      if (!kept.contains(i)) theirs = theirs.withEntry(at.theirs, mine, at.mine / i);
    }
    theirs = theirs.withoutEach(removed);
  }
};

}  // namespace

Alignment alignEntries(const TomlText& before, const TomlText& after, const KeyPath& list) {
  return align(before, list, after, list);
}

Merged merge(const TomlText& base, const TomlText& mine, const TomlText& theirs) {
  if (base.text() == theirs.text()) return {.text = mine};
  Merger merger{base, mine, {.text = theirs}};
  merger.mergeValue({});
  return merger.result;
}

}  // namespace orrery
