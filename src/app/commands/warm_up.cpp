#include "app/commands/commands.hpp"
#include "app/live/adaptive.hpp"
#include "app/offscreen.hpp"
#include "gl/context.hpp"

namespace orrery {
namespace {

constexpr float kCoarsest = AdaptiveScale::kSteps.back();
/// Lamps and eclipses come and go, and each combination has programs of its own, so the tour is looked at this often.
constexpr double kTourStepSeconds = 0.5;
constexpr int kOpeningSeconds = 20;
/// Long enough for a camera to arrive.
constexpr double kGlideSeconds = 5;

void pressEachKey(Offscreen& screen, const Settings& start) {
  std::vector<Settings> pressed{start};
  for (const SwitchRow& row : switchRows()) {
    if (row.key != 0) pressed.emplace_back(start).toggle(row.id);
  }
  for (const Named<View>& view : viewNames()) pressed.emplace_back(start).view = view.value;
  for (const Msaa mode : {Msaa::Off, Msaa::Blit}) pressed.emplace_back(start).msaa = mode;

  const Frame frame = screen.stage().world.frame();
  for (const float scale : {1.0F, kCoarsest}) {
    for (const Settings& settings : pressed) screen.draw(frame, settings, scale);
  }
  screen.stage().renderer.requestPick(frame, screen.size(), screen.size() / 2);
}

/// Every surface has one program with multisampling, one without, and one that shows its normals.
void drawSurfaces(Offscreen& screen, Settings settings) {
  const Frame frame = screen.stage().world.frame();
  screen.draw(frame, settings, kCoarsest);
  settings.msaa = Msaa::Off;
  screen.draw(frame, settings, kCoarsest);
  settings.view = View::Normals;
  screen.draw(frame, settings, kCoarsest);
}

void watchTheOpening(Offscreen& screen, const Settings& settings) {
  for (int seconds = 0; seconds < kOpeningSeconds; ++seconds) {
    screen.stage().world.advance(1);
    drawSurfaces(screen, settings);
  }
}

void visitEachTarget(Offscreen& screen, const Settings& settings) {
  World& world = screen.stage().world;
  const Selection first = world.selection();
  if (!world.setCameraMode(CameraMode::Target)) return;
  do {
    world.advance(kGlideSeconds);
    drawSurfaces(screen, settings);
    world.selectNext();
  } while (world.selection() != first);
}

void takeTheTour(Offscreen& screen, const Settings& settings) {
  World& world = screen.stage().world;
  world.backToStart();
  world.jumpTo(0);
  for (world.startTour(); world.touring(); world.advance(kTourStepSeconds)) {
    drawSurfaces(screen, world.shownSettings(settings));
  }
}

}  // namespace

void warmUp(const Options& options) {
  Offscreen screen(options);
  if (!gl::isLlvmpipe()) return;
  glEnable(GL_RASTERIZER_DISCARD);  // Programs are compiled all the same.
  Settings settings = options.settings;
  settings.set(SwitchGroup::Overlays, true);
  screen.stage().world.selectNext();  // For the outline.
  pressEachKey(screen, settings);
  watchTheOpening(screen, settings);
  visitEachTarget(screen, settings);
  takeTheTour(screen, settings);
  gl::checkErrors();
}

}  // namespace orrery
