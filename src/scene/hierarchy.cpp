#include "scene/hierarchy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace orrery {
namespace {

/// Objects and belts can both be selected by name, so they share one set of names.
class Names {
 public:
  template <class Thing>
  void claim(const Entry<Thing>& entry) {
    const std::string& name = entry.thing.name;
    if (!name.empty() && !taken_.insert(name).second)
      entry.namePlace.fail(fmt::format("the name '{}' is repeated", name));
  }

  /// "Body", then "Body 2" and so on.
  void fillIn(std::string& name, const std::string& noun) {
    while (name.empty()) {
      const int number = ++lastNumber_[noun];
      const std::string candidate = number == 1 ? noun : fmt::format("{} {}", noun, number);
      if (taken_.insert(candidate).second) name = candidate;
    }
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> lastNumber_;
};

void giveNames(Entries& entries) {
  Names names;
  for (const Entry<Object>& entry : entries.objects) names.claim(entry);
  for (const Entry<Belt>& entry : entries.belts) names.claim(entry);
  for (Entry<Object>& entry : entries.objects) {
    const ObjectKind kind = entry.thing.kind;
    if (kind != ObjectKind::Part) names.fillIn(entry.thing.name, kind == ObjectKind::Body ? "Body" : "Ship");
  }
  for (Entry<Belt>& entry : entries.belts) names.fillIn(entry.thing.name, "Belt");
}

using Directory = std::map<std::string_view, ObjectIndex>;

template <class Thing>
void findParents(std::vector<Entry<Thing>>& entries, const Directory& directory) {
  for (Entry<Thing>& entry : entries) {
    if (!entry.parent) continue;
    const auto match = directory.find(*entry.parent);
    if (match == directory.end()) {
      std::vector<std::string_view> names;
      for (const auto& [name, index] : directory) names.push_back(name);
      entry.parentPlace.fail(fmt::format("unknown parent: no body, ship or part is named '{}'{}", *entry.parent,
                                         suggestion(*entry.parent, names)));
    }
    entry.thing.parent = match->second;
  }
}

[[noreturn]] void failCycle(const std::vector<Entry<Object>>& objects, ObjectIndex member) {
  constexpr int kMostShown = 8;
  std::string cycle;
  ObjectIndex at = member;
  for (int shown = 0; shown == 0 || at != member; ++shown, at = objects[at].thing.parent.value_or(member)) {
    if (shown <= kMostShown) cycle += shown < kMostShown ? fmt::format("'{}' -> ", objects[at].thing.name) : "... -> ";
  }
  objects[member].parentPlace.fail(fmt::format("the parents form a cycle: {}'{}'", cycle, objects[member].thing.name));
}

/// The objects in the order that they were read, but with each one's ancestors moved in front of it.
std::vector<ObjectIndex> parentsFirst(const std::vector<Entry<Object>>& objects) {
  constexpr ObjectIndex kUnseen = SIZE_MAX;
  std::vector<ObjectIndex> reachedFrom(objects.size(), kUnseen);
  std::vector<ObjectIndex> order;
  for (ObjectIndex start = 0; start < objects.size(); ++start) {
    std::vector<ObjectIndex> line;
    std::optional<ObjectIndex> at = start;
    for (; at && reachedFrom[*at] == kUnseen; at = objects[*at].thing.parent) {
      reachedFrom[*at] = start;
      line.push_back(*at);
    }
    if (at && reachedFrom[*at] == start) failCycle(objects, *at);
    order.insert(order.end(), line.rbegin(), line.rend());
  }
  return order;
}

void checkPartDepth(const std::vector<Entry<Object>>& objects, const std::vector<ObjectIndex>& order) {
  std::vector<std::size_t> depth(objects.size(), 0);
  for (const ObjectIndex i : order) {
    const Object& object = objects[i].thing;
    if (object.kind == ObjectKind::Part) depth[i] = 1 + (object.parent ? depth[*object.parent] : 0);
    if (depth[i] > limits::kPartDepth)
      objects[i].parentPlace.fail(fmt::format("parts are nested deeper than the limit of {}", limits::kPartDepth));
  }
}

std::vector<Listing> listingsOf(const Entries& entries, const std::vector<ObjectIndex>& newIndex) {
  std::vector<Listing> things;
  std::map<std::string_view, std::size_t> counts;
  const auto add = [&](std::string_view list, const auto& entry, std::optional<std::size_t> index) {
    things.push_back({std::string(list), counts[list]++, entry.thing.name, entry.parent.value_or(""), index});
  };
  for (ObjectIndex i = 0; i < entries.objects.size(); ++i) {
    const ObjectKind kind = entries.objects[i].thing.kind;
    add(kind == ObjectKind::Body   ? "body"
        : kind == ObjectKind::Ship ? "ship"
                                   : "part",
        entries.objects[i], newIndex[i]);
  }
  std::size_t belts = 0;
  for (const Entry<Belt>& belt : entries.belts) {
    add("belt", belt, belt.thing.count > 0 ? std::optional(belts++) : std::nullopt);
  }
  for (std::size_t i = 0; i < entries.lights.size(); ++i) add("light", entries.lights[i], i);
  return things;
}

}  // namespace

std::vector<Listing> linkEntries(Entries entries, Scene& scene) {
  giveNames(entries);
  Directory directory;
  for (ObjectIndex i = 0; i < entries.objects.size(); ++i) directory.emplace(entries.objects[i].thing.name, i);
  directory.erase("");
  findParents(entries.objects, directory);
  findParents(entries.belts, directory);
  findParents(entries.lights, directory);

  const std::vector<ObjectIndex> order = parentsFirst(entries.objects);
  checkPartDepth(entries.objects, order);
  std::vector<ObjectIndex> newIndex(order.size());
  for (ObjectIndex i = 0; i < order.size(); ++i) newIndex[order[i]] = i;
  std::vector<Listing> things = listingsOf(entries, newIndex);
  const auto move = [&](auto& entry, auto& list) {
    if (entry.thing.parent) entry.thing.parent = newIndex[*entry.thing.parent];
    list.push_back(std::move(entry.thing));
  };
  for (const ObjectIndex i : order) move(entries.objects[i], scene.objects);
  for (Entry<Light>& entry : entries.lights) move(entry, scene.lights);
  for (Entry<Belt>& entry : entries.belts) {
    if (entry.thing.count > 0) move(entry, scene.belts);
  }
  scene.player = entries.player;
  if (scene.player) scene.player->ship = newIndex[scene.player->ship];
  return things;
}

}  // namespace orrery
