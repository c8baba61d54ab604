#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "app/offscreen.hpp"

namespace orrery {

/// Of one view's frames, in milliseconds.
struct Timing {
  std::string name;
  double median = 0;
  double percentile99 = 0;
  /// The mean of each pass, in the order drawn.
  std::vector<gl::PassTime> passes;
};

/// Times the world as it stands. Throws Error.
Timing timeOpeningView(Offscreen& screen, int frames);

/// Times the opening view and each stop of the tour, and tells `progress` of each. Gives what `bench --json` prints.
nlohmann::json timeTour(Offscreen& screen, int frames, const std::function<void(const Timing&)>& progress = {});

nlohmann::json jsonOf(const Timing& timing);

}  // namespace orrery
