#include <algorithm>
#include <cmath>

#include "app/commands/commands.hpp"
#include "app/messages.hpp"
#include "app/offscreen.hpp"
#include "app/output/frame_writer.hpp"
#include "app/output/output_checks.hpp"
#include "app/output/state_file.hpp"
#include "app/platform/interrupt.hpp"
#include "app/platform/platform.hpp"
#include "app/scene_files.hpp"
#include "app/stopwatch.hpp"
#include "gl/context.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

/// Reports frames done and time left on standard error: in place on a terminal, and line by line in a log.
class ProgressReport {
 public:
  ProgressReport(int frames, bool atOnce) : frames_(frames), due_(atOnce ? 0 : kQuietSeconds) {}
  ~ProgressReport() {
    if (reported_ && inPlace_) std::fputs("\n", stderr);
  }

  void update(int done) {
    const double elapsed = clock_.seconds();
    if (elapsed < due_ && !(reported_ && done == frames_)) return;
    due_ = elapsed + (inPlace_ ? 0.25 : 5);
    reported_ = true;
    const long left = std::lround(elapsed / done * (frames_ - done));
    const std::string line =
        fmt::format("frame {} of {}, {}%, {}:{:02} left", done, frames_, 100 * done / frames_, left / 60, left % 60);
    std::fputs((inPlace_ ? "\r" + line + "    " : line + "\n").c_str(), stderr);
  }

 private:
  static constexpr double kQuietSeconds = 3;

  int frames_;
  double due_;
  bool inPlace_ = standardErrorIsTerminal();
  bool reported_ = false;
  Stopwatch clock_;
};

void drawFrames(Offscreen& screen, FrameWriter& writer, const Options& options, int frames, double fps) {
  const OutputKind kind = options.output.kind();
  World& world = screen.stage().world;
  ProgressReport progress(frames, kind == OutputKind::Video);
  bool drewPrevious = false;
  for (int k = 0; k < frames && !interrupted(); ++k) {
    // A difference of times, since a sum of equal steps would drift from k/F.
    if (k > 0) world.advance(k / fps - (k - 1) / fps, options.held);
    const bool kept = kind != OutputKind::LastFrame || k == frames - 1;
    // Only motion blur lets a frame that nobody sees show in a later one.
    const bool drawn = kept || screen.shownSettings().on(Switch::MotionBlur);
    if (drawn) {
      Frame frame = world.frame();
      frame.cut |= !drewPrevious;
      screen.draw(frame);
      gl::checkErrors();
    }
    if (kept) writer.write(k, screen.read());
    drewPrevious = drawn;
    if (frames > 1) progress.update(k + 1);
  }
}

std::vector<Path> inputsOf(const SceneSource& source, const Scene& scene) {
  std::vector<Path> inputs = filesBehind(scene);
  if (source.ship.empty()) return inputs;
  // The scene file still needs the ship that --ship stands in for.
  Warnings toldAlready;
  std::ranges::copy(filesOf(readScene(source.sceneFile(), bundleFolder(), toldAlready)), std::back_inserter(inputs));
  return inputs;
}

std::string pickedName(Stage& stage, Size size, glm::ivec2 pixel) {
  stage.renderer.requestPick(stage.world.frame(), size, pixel);
  return stage.world.nameOf(stage.renderer.takePick(gl::Wait::Yes).value_or(Selection{}));
}

}  // namespace

void render(const Options& options) {
  const OutputKind kind = options.output.kind();
  const double fps = options.fps.value_or(options.tour && kind == OutputKind::Video ? 30 : 60);
  Offscreen screen(options);
  Stage& stage = screen.stage();

  int frames = 1;
  if (options.tour) {
    if (!stage.world.startTour()) throw Error(fmt::format("{}: there is nothing to tour", toText(stage.scene.path)));
    frames = std::max(1, static_cast<int>(std::min(tourSeconds(stage.scene) * fps, 1e7)));
  }
  frames = options.frames.value_or(frames);

  deferInterrupts();
  prepareOutputs(options.output, frames, options.state, inputsOf(options.source, stage.scene));
  const auto writer = openFrameWriter(options.output, screen.size(), fps);
  try {
    drawFrames(screen, *writer, options, frames, fps);
  } catch (const Error&) {
    // Ctrl-C reaches ffmpeg too, and its end is then no fault of its own.
    if (!interrupted()) throw;
  }
  if (interrupted()) throw Error("interrupted; no file was left half written");
  writer->finish();

  const std::string picked = options.pick ? pickedName(stage, screen.size(), *options.pick) : "";
  if (options.state.empty()) {
    if (options.pick) fmt::print("{}\n", picked);
    return;
  }
  writeState(options.state, {.scene = stage.scene,
                             .world = stage.world,
                             .settings = screen.shownSettings(),
                             .size = screen.size(),
                             .picked = picked});
}

}  // namespace orrery
