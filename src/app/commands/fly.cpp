#include "app/commands/commands.hpp"
#include "app/live/session.hpp"
#include "app/output/output_checks.hpp"

namespace orrery {
namespace {

Window openWindow(const Options& options, std::future<Scene>& reading) {
  int samples = 0;
  if (options.settings.msaa == Msaa::Window) {
    samples = static_cast<int>(rowOf(Setting::MsaaSamples).initial);
    for (const auto& [name, value] : options.settings.values) {
      if (name == rowOf(Setting::MsaaSamples).name)
        samples = static_cast<int>(std::clamp(value[0], 1.0, rowOf(Setting::MsaaSamples).most));
    }
  }
  try {
    return Window({.size = options.size.value_or(kDefaultSize), .samples = samples});
  } catch (const Error&) {
    // A fault in the user's own file is the more useful thing to hear of.
    reading.get();
    throw;
  }
}

}  // namespace

void fly(const Options& options) {
  if (!options.state.empty()) prepareState(options.state);
  // The scene is read while the window opens.
  std::future<Scene> reading = std::async(std::launch::async, loadScene, options.source);
  Window window = openWindow(options, reading);
  Session session(window, options, std::move(reading));
  session.run();
  if (!options.state.empty()) session.writeStateTo(options.state);
}

}  // namespace orrery
