#pragma once

#include "app/cli/options.hpp"
#include "app/live/action_performer.hpp"
#include "app/live/input_router.hpp"
#include "app/live/picker.hpp"
#include "app/live/presenter.hpp"
#include "app/live/session_state.hpp"
#include "ui/interface.hpp"

namespace orrery {

/// One flight in the window: the main loop, which takes input, advances the world and draws it.
class Session {
 public:
  /// `reading` gives the scene that the options name. Throws Error.
  Session(Window& window, const Options& options, std::future<Scene> reading);

  /// Returns when the user quits.
  void run();
  void writeStateTo(const Path& path) const;

 private:
  void advance(double seconds);
  void draw(double seconds);

  SessionState state_;
  Interface interface_;
  Picker picker_{state_};
  Editor editor_{state_, picker_};
  ActionPerformer actions_{state_, editor_};
  InputRouter input_{state_, interface_, picker_, editor_, actions_};
  Presenter presenter_{state_, interface_};
};

}  // namespace orrery
