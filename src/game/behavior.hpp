#pragma once

#include <memory>

#include "game/thing.hpp"
#include "scene/rule_reader.hpp"

namespace orrery {

/// Something that a body or ship does. Each kind is one file in game/behaviors/, which derives from this, adds
///
///     bool read(Table& table, RuleReader& rules);  // Reads its scene keys, and says whether they were there.
///
/// and ends with a RegisterBehavior. Its members hold those keys and never change, since each frame also runs a step
/// on a copy of the world that is then thrown away. What changes goes in Thing::remember().
class Behavior {
 public:
  virtual ~Behavior() = default;

  /// Once for each fixed step, after the player's ship has moved; and with no seconds when the scene is loaded.
  virtual void onStep(Thing& /*self*/, double /*seconds*/) const {}
  /// On each step in which the player's ship touches it.
  virtual void onTouch(Thing& /*self*/) const {}
  /// When a bolt of the laser strikes it.
  virtual void onHit(Thing& /*self*/) const {}

  /// Whether bolts strike it even if it is not solid.
  virtual bool stopsBolts() const { return false; }
  /// While any of its behaviors says so, a thing is out of the world and does nothing.
  virtual bool holdsBack(const Thing& /*self*/) const { return false; }
};

/// One constant of this type makes a kind of behavior known to the scene's reader.
template <class Kind>
struct RegisterBehavior {
  RegisterBehavior() {
    behaviorReaders().push_back([](Table& table, RuleReader& rules) -> std::shared_ptr<const Behavior> {
      Kind behavior;
      return behavior.read(table, rules) ? std::make_shared<const Kind>(std::move(behavior)) : nullptr;
    });
  }
};

}  // namespace orrery
