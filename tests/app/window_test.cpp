#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/desktop.hpp"
#include "app/live/live_stage.hpp"
#include "app/live/presenter.hpp"
#include "app/platform/platform.hpp"
#include "assets/error.hpp"

// At 320x180 a unit at the origin spans 90 / tan(22.5) / 40 = 5.43 pixels. So the red sphere is at (160, 90) with a
// radius of 27, and the green one at (241, 90) with a radius of 11.

namespace orrery {
namespace {

using testing::Contains;
using testing::Not;

class Flying : public Desktop {
 protected:
  /// Holds keys for two frames or more.
  void hold(const std::string& keys) {
    xdotool("keydown " + keys);
    screenshot();
    screenshot();
    xdotool("keyup " + keys);
  }

  JsonValues after(const std::string& keys, const std::string& arguments = "") {
    open(arguments);
    press(keys);
    return close();
  }
};

int differingPixels(const Image& a, const Image& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] != b.pixels.at(i) ? 1 : 0;
  return count;
}

TEST_F(Flying, TheWindowShowsWhatRenderDraws) {
  open("--off overlays --on bloom,tonemap");
  render("--size 320x180 --off effects --on bloom,tonemap -o x.png");
  EXPECT_EQ(differingPixels(screenshot(), picture("x.png")), 0);
}

TEST_F(Flying, EachSwitchKeyTogglesItsOwnSwitch) {
  const std::vector<std::pair<std::string, std::string>> keys{
      {"5", "blur"},        {"6", "motion-blur"}, {"7", "bloom"},        {"8", "depth-of-field"},
      {"9", "grayscale"},   {"0", "edges"},       {"x", "fxaa"},         {"y", "lens-flare"},
      {"u", "vignette"},    {"i", "tonemap"},     {"k", "point-lights"}, {"j", "directional-lights"},
      {"l", "spot-lights"}, {"n", "normal-maps"}, {"o", "shadows"},      {"b", "blinn"},
      {"c", "compare"},     {"z", "magnifier"}};
  // Each run presses the keys whose number has one bit set, so no two keys share a pattern.
  for (unsigned bit = 1; bit <= keys.size(); bit *= 2) {
    std::string presses;
    for (std::size_t i = 0; i < keys.size(); ++i) presses += ((i + 1) & bit) != 0 ? keys[i].first + " " : "";
    const Words on = after(presses, "--off point-lights,directional-lights,spot-lights,normal-maps,shadows").list("on");
    for (std::size_t i = 0; i < keys.size(); ++i) {
      EXPECT_EQ(std::ranges::count(on, keys[i].second), ((i + 1) & bit) != 0 ? 1 : 0) << keys[i].second;
    }
  }
}

TEST_F(Flying, AHeldKeyTogglesOnceAndASystemShortcutNotAtAll) {
  open();
  xdotool("keydown 9 keydown 9 keydown 9 keydown 9 keyup 9 key ctrl+5");
  EXPECT_THAT(close().list("on"), testing::AllOf(Contains("grayscale"), Not(Contains("blur"))));
}

TEST_F(Flying, KeysCycleMsaaAndViewsAndSetTheClock) {
  const JsonValues first = after("4 v bracketright bracketright backslash");
  EXPECT_EQ(first.text("msaa"), "off");
  EXPECT_EQ(first.text("view"), "normals");
  EXPECT_EQ(first.number("time_rate"), -4);
  const JsonValues second = after("4 4 v v v v v v bracketleft space");
  EXPECT_EQ(second.text("msaa"), "blit");
  EXPECT_EQ(second.text("view"), "lit");
  EXPECT_EQ(second.number("time_rate"), 0.5);
  EXPECT_TRUE(second.flag("paused"));
}

TEST_F(Flying, KeysChooseCamerasAndTargets) {
  addShip();
  EXPECT_EQ(after("1").text("camera/mode"), "chase");
  EXPECT_EQ(after("1 2").text("camera/mode"), "free");
  const JsonValues nearest = after("3");
  EXPECT_EQ(nearest.text("camera/mode"), "target");
  EXPECT_EQ(nearest.text("target"), "Red");
  EXPECT_EQ(after("Tab Tab Tab shift+Tab").text("target"), "Green");
  editScene("distance = 300", "distance = 3000000");
  EXPECT_TRUE(after("g", "--target Blue").flag("autopilot"));
}

TEST_F(Flying, GoingToOnesOwnShipIsRefusedByName) {
  addShip();
  open("--target Ship");
  press("g");
  expectMessage("Ship travels with you");
  EXPECT_FALSE(close().flag("autopilot"));
}

TEST_F(Flying, FlightKeysMoveAndTurnTheWayTheyAreNamed) {
  for (const double sign : {1, -1}) {
    open();
    hold(sign > 0 ? "w d r Shift_L" : "s a f");
    const glm::dvec3 moved = (close().vector("camera/eye") - glm::dvec3(0, 0, 40)) * sign;
    EXPECT_TRUE(moved.x > 0 && moved.y > 0 && moved.z < 0) << sign;

    open();
    press(sign > 0 ? "Right Up" : "Left Down");
    const glm::dvec3 forward = close().vector("camera/forward") * sign;
    EXPECT_TRUE(forward.x > 0 && forward.y > 0) << sign;

    EXPECT_GT(after(sign > 0 ? "e" : "q").vector("camera/up").x * sign, 0);
  }
}

TEST_F(Flying, BackspaceReturnsTheShipToTheStart) {
  addShip();
  const glm::dvec3 start{0, -6, 20};
  open("--camera chase");
  hold("f");
  EXPECT_LT(close().vector("objects/Ship/position").y, start.y);
  open("--camera chase");
  hold("f");
  screenshot();
  press("BackSpace");
  EXPECT_LT(glm::distance(close().vector("objects/Ship/position"), start), 0.01);
}

TEST_F(Flying, TheMouseSteersAndZooms) {
  open();
  drag(3, {100, 100}, {140, 80});
  xdotool("click 4");
  const JsonValues dragged = close();
  EXPECT_GT(dragged.vector("camera/forward").x, 0);
  EXPECT_GT(dragged.vector("camera/forward").y, 0);
  EXPECT_LT(dragged.number("camera/fov"), 45);
  EXPECT_EQ(dragged.text("picked"), "");

  open();
  press("m");
  for (int i = 0; i < 3; ++i) {
    screenshot();
    xdotool("mousemove_relative -- -20 0");
  }
  EXPECT_LT(close().vector("camera/forward").x, 0);
}

TEST_F(Flying, AnyFlightKeyEndsTheTour) {
  EXPECT_TRUE(after("t").flag("touring"));
  const JsonValues ended = after("w", "--tour --on grayscale");
  EXPECT_FALSE(ended.flag("touring"));
  EXPECT_EQ(ended.text("camera/mode"), "free");
  EXPECT_THAT(ended.list("on"), Contains("grayscale"));
}

TEST_F(Flying, EscapeClosesEachOpenThingAndThenQuits) {
  open("--off overlays");
  const Image plain = screenshot();
  press("h");
  EXPECT_GT(differingPixels(screenshot(), plain), 1000);
  press("Escape");
  EXPECT_EQ(differingPixels(screenshot(), plain), 0);
  press("p t m Escape Escape Escape 9 Escape");
  const JsonValues state = finalState();
  EXPECT_FALSE(state.flag("touring"));
  EXPECT_EQ(state.number("size/0"), 320);
  EXPECT_THAT(state.list("on"), Contains("grayscale"));
}

TEST_F(Flying, AClickSelectsUnderEveryMsaaMode) {
  for (const char* mode : {"shader", "blit", "off", "window"}) {
    open(fmt::format("--msaa {}", mode));
    EXPECT_EQ(hueOf(screenshot().at(241, 90)), 'g') << mode;
    click(241, 90);
    press("3 Escape");
    const JsonValues state = finalState();
    EXPECT_EQ(state.text("picked"), "Green") << mode;
    EXPECT_EQ(state.text("target"), "Green") << mode;
  }
  open("--target Red");
  click(40, 90);
  EXPECT_EQ(close().text("target"), "");
}

TEST_F(Flying, HoveringMarksABodyWithoutSelectingIt) {
  open("--size 640x360 --off labels");
  // The green sphere's ring passes a few pixels above it.
  const auto ringed = [&] {
    const Image image = screenshot();
    int brightest = 0;
    for (int y = 145; y < 157; ++y) brightest = std::max<int>(brightest, image.at(483, y).r);
    return brightest > 40;
  };
  EXPECT_FALSE(ringed());
  EXPECT_TRUE(waitUntil([&] {
    xdotool("mousemove --window %w 484 180 mousemove --window %w 483 180");
    return ringed();
  }));
  EXPECT_EQ(close().text("target"), "");
}

// At 640x360 the panel is 240 wide, which leaves the red sphere at (440, 180) and the green one at (603, 180).
TEST_F(Flying, PickingIsExactBesideThePanel) {
  open("--size 640x360");
  press("p");
  EXPECT_EQ(hueOf(screenshot().at(603, 180)), 'g');
  click(603, 180);
  const JsonValues state = close();
  EXPECT_EQ(state.text("picked"), "Green");
  EXPECT_EQ(state.number("size/0"), 400);
}

TEST_F(Flying, ThePanelTakesItsOwnClicksAndTyping) {
  open("--size 640x360 --target Red");
  press("p");
  screenshot();
  // The "blit" button; then Ctrl and a click turn the slider under it into a field.
  click(120, 65);
  xdotool("keydown ctrl");
  click(170, 83);
  xdotool("keyup ctrl");
  press("9 5 BackSpace BackSpace 7 Return 6");
  const JsonValues state = close();
  EXPECT_EQ(state.text("msaa"), "blit");
  EXPECT_EQ(state.number("settings/msaa.samples"), 7);
  EXPECT_EQ(state.text("target"), "Red");
  EXPECT_THAT(state.list("on"),
              testing::AllOf(Not(Contains("grayscale")), Not(Contains("bloom")), Contains("motion-blur")));
}

TEST_F(Flying, TheDividerIsDragged) {
  open("--on compare");
  drag(1, {161, 60}, {80, 60});
  EXPECT_EQ(close().number("settings/compare.divider"), 0.25);
}

TEST_F(Flying, AMultisampledWindowSaysWhyEffectsCannotRun) {
  open("--msaa window");
  press("5 4");
  expectMessage("Gaussian blur needs an offscreen buffer");
  const JsonValues state = close();
  EXPECT_EQ(state.text("msaa"), "window");
  EXPECT_THAT(state.list("on"), Not(Contains("blur")));
}

TEST_F(Flying, SurvivesResizingMinimizingAndFullScreen) {
  open("--off overlays --on motion-blur,bloom");
  const auto reaches = [&](Size size) { return waitUntil([&] { return screenshot().size == size; }); };
  xdotool("windowsize %w 201 301");
  ASSERT_TRUE(reaches({201, 301}));
  // The sphere stays round: 150.5 / tan(22.5) * tan(asin(5 / 40)) = 46 pixels in radius.
  const Image tall = screenshot();
  EXPECT_EQ(fmt::format("{}{}{}{}", hueOf(tall.at(143, 150)), hueOf(tall.at(150, 150)), hueOf(tall.at(100, 193)),
                        hueOf(tall.at(100, 200))),
            "r-r-");

  xdotool("windowminimize --sync %w");
  xdotool("windowactivate --sync %w");
  ASSERT_TRUE(waitUntil([&] { return xdotool("getwindowfocus getwindowname").starts_with("Orrery"); }));
  press("F11");
  ASSERT_TRUE(reaches({800, 600}));
  press("F11");
  ASSERT_TRUE(reaches({201, 301}));
  click(100, 150);
  EXPECT_EQ(close().text("picked"), "Red");
}

TEST_F(Flying, AScreenshotNeverOverwritesAndAFailedOneIsSurvived) {
  write("orrery.png", "earlier");
  open();
  press("F12 F12 Escape");
  finalState();
  EXPECT_EQ(read("orrery.png"), "earlier");
  EXPECT_THAT(filesIn(),
              testing::ElementsAre("orrery-2.png", "orrery-3.png", "orrery.png", "scene.toml", "state.json"));

  Launch launch = windowLaunch("--size 640x360 --on bloom,dither");
  launch.largestFile = 4000;
  open(launch);
  press("F12");
  expectMessage("No screenshot");
  press("9 Escape");
  EXPECT_THAT(finalState().list("on"), Contains("grayscale"));
  EXPECT_EQ(filesIn().size(), 5U);
}

TEST_F(Flying, SavingTheSceneReloadsItAndABrokenEditKeepsTheLastGoodOne) {
  open("--off overlays --time 500 --target Green");
  press("space");
  drag(3, {100, 100}, {110, 100});
  screenshot();
  editScene("emissive = [1, 0, 0]", "emissive = [0, 0, 1]");
  expectMessage("Reloaded");
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'b');

  editScene("radius = 2", "radios = 2");
  expectMessage("radios");
  const Image withError = screenshot();
  press("Escape");
  const Image dismissed = screenshot();
  EXPECT_GT(differingPixels(withError, dismissed), 500);
  EXPECT_EQ(hueOf(dismissed.at(160, 105)), 'b');

  editScene("radios = 2", "radius = 2");
  expectMessage("Reloaded", 2);
  const JsonValues state = close();
  EXPECT_TRUE(state.flag("paused"));
  EXPECT_GT(state.number("time"), 500);
  EXPECT_EQ(state.text("target"), "Green");
  EXPECT_GT(state.vector("camera/forward").x, 0.01);
}

TEST_F(Flying, SavingATextureOrAShaderReloadsIt) {
  // A copy of the program finds the shaders that lie beside it.
  create_directories(folder_ / "copy/scenes");
  copy(Path(ORRERY_SOURCE_DIR) / "shaders", folder_ / "copy/shaders", std::filesystem::copy_options::recursive);
  copy(ORRERY_PROGRAM, folder_ / "copy/orrery");
  saveImage(folder_ / "glow.png", Image({2, 2}, {0, 255, 0, 255}));
  editScene("emissive = [1, 0, 0]", "emissive = [1, 1, 1]\nemissive_map = 'glow.png'");
  Launch launch = windowLaunch("--off overlays");
  launch.command[0] = folder_ / "copy/orrery";
  open(launch);
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'g');
  saveImage(folder_ / "glow.png", Image({2, 2}, {0, 0, 255, 255}));
  expectMessage("Reloaded");
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'b');

  const Path shader = "copy/shaders/drawables/sphere.frag";
  const std::string good = read(shader);
  write(shader, good + "\nnot GLSL\n");
  expectMessage(shader.filename().string());
  press("Escape 4 9 9");
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'b');
  write(shader, good);
  expectMessage("Reloaded", 2);

  // A mistake under a combination of effects that is not in use is found by the reload too.
  const Path grade = "copy/shaders/post/grade.frag";
  write(grade, read(grade) + "\n#if GLARE && !TONEMAP\nnot GLSL\n#endif\n");
  expectMessage("grade.frag");
  press("Escape 7");
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'b');
}

TEST_F(Flying, AFileThatWasMissingIsLoadedOnceItArrives) {
  open("--off overlays");
  editScene("emissive = [1, 0, 0]", "emissive = [1, 1, 1]\nemissive_map = 'late.png'");
  expectMessage("late.png");
  saveImage(folder_ / "late.png", Image({2, 2}, {0, 255, 0, 255}));
  expectMessage("Reloaded");
  EXPECT_EQ(hueOf(screenshot().at(160, 105)), 'g');
}

// Nothing that a user does should cause an OpenGL error, so this makes one itself.
TEST_F(Flying, AnOpenGlErrorIsShownOnceAndCanBeDismissed) {
  setenv("DISPLAY", display_.c_str(), 1);
  Window window({.size = {16, 16}, .visible = false});
  const SceneSource source{.scene = folder_ / "scene.toml"};
  SessionState state{.window = window, .stage = LiveStage(window, source, std::async(loadScene, source), {})};
  Interface ui(systemFonts);
  Presenter presenter(state, ui);
  std::string& shown = state.board.status.error;
  const auto presentAFault = [&] {
    testing::internal::CaptureStderr();
    glEnable(GL_TRIANGLES);
    presenter.present();
    return testing::internal::GetCapturedStderr();
  };

  presenter.present();
  EXPECT_EQ(shown, "");
  EXPECT_THAT(presentAFault(), testing::HasSubstr("orrery: OpenGL error"));
  EXPECT_THAT(shown, testing::HasSubstr("OpenGL error"));
  shown.clear();
  EXPECT_THAT(presentAFault(), Not(testing::HasSubstr("orrery:")));
  EXPECT_EQ(shown, "");
}

// xdotool cannot drop a file, so this makes the call that a drop leads to.
TEST_F(Flying, ADroppedModelIsFlownAndADroppedSceneStartsAfresh) {
  addShip();
  write("other.toml", "format = 1\n[[body]]\nname = 'Alone'\nradius = 1\n");
  write("tile.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  setenv("DISPLAY", display_.c_str(), 1);
  Window window({.size = {16, 16}, .visible = false});
  const SceneSource source{.scene = folder_ / "scene.toml"};
  LiveStage stage(window, source, std::async(loadScene, source), {.time = 50});

  Settings settings;
  stage.load({.scene = source.scene, .ship = folder_ / "tile.obj"}, settings);
  EXPECT_EQ(stage->scene.objects[stage->scene.player->ship].model->triangles(), 1U);
  EXPECT_EQ(stage->world.time(), 50);

  EXPECT_THROW(stage.load({.scene = folder_ / "gone.toml"}, settings), Error);
  EXPECT_EQ(stage.source().ship, folder_ / "tile.obj");

  stage.load({.scene = folder_ / "other.toml"}, settings);
  EXPECT_TRUE(stage->scene.find("Alone"));
  EXPECT_EQ(stage->world.time(), 0);
}

}  // namespace
}  // namespace orrery

#endif
