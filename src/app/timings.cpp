#include "app/timings.hpp"

#include "app/output/json.hpp"
#include "app/percentile.hpp"
#include "app/stopwatch.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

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

}  // namespace

Timing timeOpeningView(Offscreen& screen, int frames) {
  return measure(screen, {.name = "Opening view", .seconds = frames / 60.0, .begin = [] {}}, frames);
}

Json timeTour(Offscreen& screen, int frames, const std::function<void(const Timing&)>& progress) {
  Json timings = Json::array();
  const auto add = [&](const Timing& timing) {
    timings.push_back(jsonOf(timing));
    if (progress) progress(timing);
  };
  add(timeOpeningView(screen, frames));
  const std::vector<TourStop> stops = tourStops(screen.stage().scene);
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const Stretch stretch{.name = stops[i].title,
                          .seconds = stops[i].seconds * (1 - 2 * kStopMargin),
                          .begin = [&screen, i] { screen.stage().world.cutToTourStop(i, kStopMargin); }};
    add(measure(screen, stretch, frames));
  }
  const Size size = screen.size();
  return {
      {"device", gl::deviceName()}, {"size", Json::array({size.x, size.y})}, {"frames", frames}, {"stops", timings}};
}

Json jsonOf(const Timing& timing) {
  Json passes = Json::array();
  for (const gl::PassTime& pass : timing.passes) {
    passes.push_back(Json{{"name", pass.label}, {"ms", pass.milliseconds}});
  }
  return Json{{"name", timing.name}, {"median_ms", timing.median}, {"p99_ms", timing.percentile99}, {"passes", passes}};
}

}  // namespace orrery
