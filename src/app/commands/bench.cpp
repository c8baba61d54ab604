#include <fmt/format.h>

#include <functional>

#include "app/commands/commands.hpp"
#include "app/offscreen.hpp"
#include "app/output/json.hpp"
#include "app/percentile.hpp"
#include "app/stopwatch.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

constexpr int kDefaultFrames = 30;
constexpr int kWarmUpFrames = 3;
constexpr int kMostPassFrames = 8;
/// The share of a stop that is left out at each end, where the camera is still arriving or already leaving.
constexpr double kStopMargin = 0.1;

/// A stretch of the scene's time, whose frames are measured together.
struct Stretch {
  std::string name;
  double seconds = 0;
  /// Moves the world to its beginning.
  std::function<void()> begin;
};

struct Timing {
  std::string name;
  double median = 0;
  double percentile99 = 0;
  /// The mean of each pass, in the order drawn.
  std::vector<gl::PassTime> passes;
};

/// Gives the milliseconds from the world's step until the picture is complete.
double timeFrame(Offscreen& screen, double seconds) {
  const Stopwatch clock;
  World& world = screen.stage().world;
  world.advance(seconds);
  screen.draw(world.frame());
  glFinish();
  return clock.seconds() * 1000;
}

/// Timing a pass slows its frame, so the passes get a run of their own.
std::vector<gl::PassTime> timePasses(Offscreen& screen, const Stretch& stretch, int frames) {
  Renderer& renderer = screen.stage().renderer;
  std::vector<gl::PassTime> means;
  stretch.begin();
  renderer.timePasses(true);
  for (int i = 0; i < frames; ++i) {
    timeFrame(screen, stretch.seconds / frames);
    for (const gl::PassTime& pass : renderer.passTimes()) {
      auto mean = std::ranges::find(means, pass.label, &gl::PassTime::label);
      if (mean == means.end()) mean = means.insert(mean, {pass.label, 0});
      mean->milliseconds += pass.milliseconds / frames;
    }
  }
  renderer.timePasses(false);
  return means;
}

Timing measure(Offscreen& screen, const Stretch& stretch, int frames) {
  stretch.begin();
  for (int i = 0; i < kWarmUpFrames; ++i) timeFrame(screen, 0);
  std::vector<double> times(frames);
  for (double& time : times) time = timeFrame(screen, stretch.seconds / frames);
  gl::checkErrors();
  return {.name = stretch.name,
          .median = percentile(times, 50),
          .percentile99 = percentile(times, 99),
          .passes = timePasses(screen, stretch, std::min(frames, kMostPassFrames))};
}

std::vector<Stretch> stretchesOf(Stage& stage, int frames) {
  std::vector<Stretch> stretches{{.name = "Opening view", .seconds = frames / 60.0, .begin = [] {}}};
  const std::vector<TourStop> stops = tourStops(stage.scene);
  for (std::size_t i = 0; i < stops.size(); ++i) {
    stretches.push_back({.name = stops[i].title,
                         .seconds = stops[i].seconds * (1 - 2 * kStopMargin),
                         .begin = [&stage, i] { stage.world.cutToTourStop(i, kStopMargin); }});
  }
  return stretches;
}

void printRow(const Timing& timing) {
  std::string passes;
  for (const gl::PassTime& pass : timing.passes) {
    passes += fmt::format("{}{} {:.1f}", passes.empty() ? "" : ", ", pass.label, pass.milliseconds);
  }
  fmt::print("{:<28} {:>7.1f} {:>7.1f}   {}\n", timing.name, timing.median, timing.percentile99, passes);
  std::fflush(stdout);
}

Json jsonOf(const Timing& timing) {
  Json passes = Json::array();
  for (const gl::PassTime& pass : timing.passes) {
    passes.push_back(Json{{"name", pass.label}, {"ms", pass.milliseconds}});
  }
  return Json{{"name", timing.name}, {"median_ms", timing.median}, {"p99_ms", timing.percentile99}, {"passes", passes}};
}

}  // namespace

void bench(const Options& options) {
  Offscreen screen(options);
  screen.stage().compilePrograms(screen.shownSettings(), screen.target().framebuffer);
  const Size size = screen.size();
  const int frames = options.frames.value_or(kDefaultFrames);
  if (!options.json) {
    fmt::print("{}, {}x{}, {} frames a stop, in milliseconds\n\n", gl::deviceName(), size.x, size.y, frames);
    fmt::print("{:<28} {:>7} {:>7}   {}\n", "Stop", "Median", "99th", "Passes");
  }

  Json stops = Json::array();
  for (const Stretch& stretch : stretchesOf(screen.stage(), frames)) {
    const Timing timing = measure(screen, stretch, frames);
    stops.push_back(jsonOf(timing));
    if (!options.json) printRow(timing);
  }
  if (!options.json) return;
  const Json report{
      {"device", gl::deviceName()}, {"size", Json::array({size.x, size.y})}, {"frames", frames}, {"stops", stops}};
  fmt::print("{}", jsonText(report));
}

}  // namespace orrery
