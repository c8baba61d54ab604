#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scene/asset_reader.hpp"
#include "scene/scene.hpp"

namespace orrery {

class RuleReader;

/// Gives a behavior if the table holds its keys, and otherwise null.
using BehaviorReader = std::shared_ptr<const Behavior> (*)(Table& table, RuleReader& rules);

/// Every kind of behavior. Each adds itself before main() begins: see game/behavior.hpp.
std::vector<BehaviorReader>& behaviorReaders();

/// Reads the keys of the game: the behaviors of bodies and ships, and the goals.
class RuleReader {
 public:
  explicit RuleReader(AssetReader& assets) : assets_(assets) {}

  void readBehaviors(Table& table, Object& object);
  /// Once the scene's objects have their names. It also checks the names of counters.
  void readGoals(Table& root, Scene& scene);

  // For a behavior that is being read.
  Object& object() { return *object_; }
  /// The material keys of a table, for the behavior's own object.
  Repaint repaint(Table& table);
  /// The material keys, `speed`, `boost`, `seconds` and `message` of a table, for the player's ship.
  Reward reward(Table& table);
  /// The key `counter`, which must name the counter of some body or ship; empty if it is absent.
  std::string counter(Table& table);

 private:
  Goal readGoal(Table& table, const Scene& scene);

  AssetReader& assets_;
  Object* object_ = nullptr;
  /// Each with the behavior that applies it, since an object's name and index are not settled until all are read.
  std::vector<std::pair<Repaint, const Behavior*>> repaints_;
  std::vector<Repaint> playerRepaints_;
  std::vector<std::pair<std::string, Place>> counters_;
};

}  // namespace orrery
