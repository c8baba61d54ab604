#pragma once

#include <array>
#include <variant>

#include "ui/actions.hpp"
#include "ui/key_labels.hpp"
#include "world/controls.hpp"

namespace orrery {

/// What a key does.
using Binding = std::variant<std::monostate, Action, Switch>;

/// As the tables of actions and switches write it.
std::string nameOfKey(int key);

/// Looks one of GLFW's keys up in the tables of actions and switches.
Binding bindingOf(int key, bool shift = false);

/// Asks the system what is printed on each key. Needs a window.
KeyLabels keyLabels();

/// The flight keys that are held.
class FlightKeys {
 public:
  void set(Action action, bool held);
  /// For a frame of this length. The briefest tap counts for a moment, so that no frame rate can lose it.
  Controls take(double seconds);

 private:
  struct Key {
    bool held = false;
    double secondsOwed = 0;
  };

  std::array<Key, static_cast<std::size_t>(Action::Count)> keys_;
};

}  // namespace orrery
