#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/output/json.hpp"
#include "app/timings.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

constexpr int kDefaultFrames = 30;

void printRow(const Timing& timing) {
  std::string passes;
  for (const gl::PassTime& pass : timing.passes) {
    passes += fmt::format("{}{} {:.1f}", passes.empty() ? "" : ", ", pass.label, pass.milliseconds);
  }
  fmt::print("{:<28} {:>7.1f} {:>7.1f}   {}\n", timing.name, timing.median, timing.percentile99, passes);
  std::fflush(stdout);
}

}  // namespace

void bench(const Options& options) {
  Offscreen screen(options);
  screen.stage().compilePrograms(screen.shownSettings(), screen.target().framebuffer);
  const int frames = options.frames.value_or(kDefaultFrames);
  if (options.json) return fmt::print("{}", jsonText(timeTour(screen, frames)));

  const Size size = screen.size();
  fmt::print("{}, {}x{}, {} frames a stop, in milliseconds\n\n", gl::deviceName(), size.x, size.y, frames);
  fmt::print("{:<28} {:>7} {:>7}   {}\n", "Stop", "Median", "99th", "Passes");
  timeTour(screen, frames, printRow);
}

}  // namespace orrery
