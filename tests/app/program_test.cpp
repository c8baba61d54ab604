#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <algorithm>

#include <cmath>
#include <csignal>
#include <glm/geometric.hpp>
#include <numbers>

#include "app/sandbox.hpp"
#include "scene/settings.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

using Program = Sandbox;
using Render = Sandbox;
using Check = Sandbox;
using Faults = Sandbox;

/// Makes the green sphere circle the red one once a second.
constexpr const char* kStill = "position = [15, 0, 0]";
constexpr const char* kCircling = "orbit = { distance = 15, period = 1 }";

/// For each key that changes the picture, the option that does the same. The tables hold any key that is added later.
std::vector<std::string> optionsForEveryKey() {
  std::vector<std::string> options{"--msaa shader", "--msaa off", "--msaa blit"};
  for (const auto& view : viewNames()) options.push_back(fmt::format("--view {}", view.name));
  for (const SwitchRow& row : switchRows()) {
    if (!row.key.empty()) options.push_back(fmt::format("--{} {}", Settings().on(row.id) ? "off" : "on", row.name));
  }
  return options;
}

TEST_F(Program, HelpAndVersionSucceedOnStandardOutput) {
  const Outcome help = orrery("--help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.output, AllOf(HasSubstr("render"), HasSubstr("--look-at"), HasSubstr("depth-of-field")));
  EXPECT_THAT(orrery("render --help").output, HasSubstr("--pick"));
  EXPECT_THAT(orrery("--version").output, testing::MatchesRegex("Orrery [0-9.]+\n"));
}

TEST_F(Program, ABadCommandLineIsStatus2AndABadFileStatus1) {
  const Outcome option = orrery("--sparkle");
  EXPECT_EQ(option.status, 2);
  EXPECT_THAT(option.errors, HasSubstr("--sparkle"));
  EXPECT_EQ(option.output, "");

  const Outcome file = orrery("render gone.toml -o x.png");
  EXPECT_EQ(file.status, 1);
  EXPECT_THAT(file.errors, HasSubstr("gone.toml"));

  const Outcome target = orrery("render scene.toml --target Purple -o x.png");
  EXPECT_EQ(target.status, 1);
  EXPECT_THAT(target.errors, HasSubstr("Purple"));
  EXPECT_THAT(filesIn(), ElementsAre("scene.toml"));
}

TEST_F(Program, WithNoDisplayItPointsToRender) {
  Launch launch = launchOf("scene.toml");
  launch.environment = {"XDG_RUNTIME_DIR=" + folder_.path().string()};
  const Outcome outcome = runToEnd(launch);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("orrery render"));

  launch.command.back() = "gone.toml";
  EXPECT_THAT(runToEnd(launch).errors, HasSubstr("gone.toml"));
}

TEST_F(Program, ADriverWithoutOpenGl33IsNamed) {
  Launch launch = launchOf("render scene.toml -o x.png");
  launch.environment = {"MESA_GL_VERSION_OVERRIDE=2.1",
                        "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json"};
  const Outcome outcome = runToEnd(launch);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("OpenGL 3.3"));
}

TEST_F(Program, BenchTimesTheOpeningViewAndEveryStop) {
  const Outcome outcome = orrery("bench scene.toml --size 64x36 --frames 3 --json");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  const JsonValues report(outcome.output);
  EXPECT_EQ(report.text("stops/0/name"), "Opening view");
  // The opening view and a visit to each of three bodies.
  EXPECT_FALSE(report.has("stops/4/name"));
  EXPECT_GT(report.number("stops/3/median_ms"), 0);
  EXPECT_GE(report.number("stops/3/p99_ms"), report.number("stops/3/median_ms"));
  EXPECT_GT(report.number("stops/3/passes/0/ms"), 0);
}

TEST_F(Program, AfterAWarmUpNoKeyHasAShaderToCompile) {
  const Path cache = folder_.path() / "cache";
  const auto cachedAfter = [&](const std::string& arguments) {
    Launch launch = launchOf(arguments + " scene.toml --size 96x54");
    launch.environment.push_back("MESA_SHADER_CACHE_DIR=" + cache.string());
    const Outcome outcome = runToEnd(launch);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    if (!exists(cache)) return std::ptrdiff_t{0};
    return std::ranges::count_if(std::filesystem::recursive_directory_iterator(cache),
                                 [](const auto& entry) { return entry.is_regular_file(); });
  };
  if (!JsonValues(orrery("bench scene.toml --size 8x8 --frames 1 --json").output)
           .text("device")
           .starts_with("llvmpipe")) {
    GTEST_SKIP() << "only llvmpipe is warmed up";
  }
  const auto warm = cachedAfter("warm-up");
  EXPECT_GT(warm, 0);
  for (const std::string& key : optionsForEveryKey()) {
    // Motion blur has nothing to blend before the second frame.
    ASSERT_EQ(cachedAfter("render -o x.png --frames 2 --on overlays " + key), warm) << key;
  }
}

TEST_F(Check, ANameThatIsNotUtf8StillGivesJson) {
  write("tile.mtl", "newmtl caf\xE9\nKd 1 0 0\n");
  write("tile.obj", "mtllib tile.mtl\nusemtl caf\xE9\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
  const Outcome outcome = orrery("check tile.obj --json");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(JsonValues(outcome.output).text("materials/0/name"), testing::StartsWith("caf"));
}

TEST_F(Render, WritesThePictureAndNothingElse) {
  EXPECT_EQ(render("-o x.png --off effects --look-at 0,-8,0").errors, "");
  EXPECT_THAT(filesIn(), ElementsAre("scene.toml", "x.png"));
  const Image image = picture("x.png");
  ASSERT_EQ(image.size, Size(160, 90));
  // Looking 8 below the sphere from 40 away puts it 45 / tan(22.5) * 8 / 40 = 22 pixels above the middle.
  EXPECT_EQ(image.at(80, 23), Pixel(255, 0, 0, 255));
  EXPECT_EQ(image.at(80, 67), Pixel(0, 0, 0, 255));
}

TEST_F(Render, TheSameCommandGivesTheSameBytes) {
  for (const char* name : {"a.png", "b.png"}) render(fmt::format("--frames 3 --on overlays,motion-blur -o {}", name));
  EXPECT_TRUE(read("a.png") == read("b.png"));
}

TEST_F(Render, FrameKShowsTimeTPlusKOverF) {
  editScene(kStill, kCircling);
  render("--time 2 --fps 8 --frames 3 --off effects -o frames/%04d.png");
  ASSERT_THAT(filesIn("frames"), ElementsAre("0000.png", "0001.png", "0002.png"));
  render("--time 2.125 --off effects -o one.png");
  EXPECT_TRUE(read("frames/0001.png") == read("one.png"));
  EXPECT_FALSE(read("frames/0000.png") == read("one.png"));
}

TEST_F(Render, OnePictureIsTheLastFrameWithItsTrail) {
  editScene(kStill, kCircling);
  for (const char* effects : {"bloom", "motion-blur"}) {
    render(fmt::format("--frames 6 --on {} -o %d.png", effects));
    render(fmt::format("--frames 6 --on {0} -o {0}.png", effects));
    EXPECT_TRUE(read("5.png") == read(fmt::format("{}.png", effects))) << effects;
  }
  EXPECT_FALSE(read("bloom.png") == read("motion-blur.png"));
}

TEST_F(Render, StateDescribesTheLastFrameInFullPrecision) {
  addShip();
  render(
      "--time 100 --frames 4 --fps 0.7 --target Green --msaa blit --off effects,lod,shadows --on blur -o x.png "
      "--state state.json");
  const JsonValues state = json("state.json");
  const double time = 100 + 3 / 0.7;
  const double angle = 2 * std::numbers::pi * time / 4000;
  EXPECT_NEAR(state.number("time"), time, 1e-12);
  EXPECT_LT(
      glm::distance(state.vector("objects/Blue/position"), 300.0 * glm::dvec3(std::cos(angle), 0, -std::sin(angle))),
      1e-9);
  EXPECT_EQ(state.text("msaa"), "blit");
  EXPECT_EQ(state.text("target"), "Green");
  EXPECT_EQ(state.text("picked"), "");
  EXPECT_EQ(state.text("player"), "Ship");
  EXPECT_EQ(state.text("camera/mode"), "free");
  EXPECT_LT(glm::distance(state.vector("camera/forward"), glm::dvec3(0, 0, -1)), 1e-9);
  EXPECT_THAT(state.list("on"),
              UnorderedElementsAre("blur", "skybox", "normal-maps", "directional-lights", "point-lights", "spot-lights",
                                   "sky-light", "planet-shine", "atmospheres", "particles", "culling"));
}

TEST_F(Render, PickNamesWhatIsAtAPixel) {
  // The green sphere is 45 / tan(22.5) * 15 / 40 = 41 pixels right of the middle.
  EXPECT_EQ(render("--pick 121,45 -o x.png").output, "Green\n");
  EXPECT_EQ(render("--pick 121,45 -o x.png --state state.json").output, "");
  EXPECT_EQ(json("state.json").text("picked"), "Green");
  EXPECT_EQ(render("--pick 39,45 -o x.png").output, "\n");
}

TEST_F(Render, AnyNameIsShownAsTextAndStaysValidJson) {
  const std::string name = "%s%n ## {0} \"é\\ Юпитер 土星 🪐\t";
  editScene("\"Red\"", "'" + name + "'");
  render("--on labels -o odd.png --pick 80,45 --state state.json");
  EXPECT_EQ(json("state.json").text("picked"), name);
  EXPECT_TRUE(json("state.json").has("objects/" + name + "/position/0"));

  editScene("'" + name + "'", "'R##1'");
  render("--on labels -o one.png");
  editScene("R##1", "R##2");
  render("--on labels -o two.png");
  EXPECT_FALSE(read("one.png") == read("two.png")) << "what follows ## must show";
}

TEST_F(Render, NonAsciiLettersAreDrawnAsThemselves) {
  editScene("Red", "Жé");
  render("--on labels -o one.png");
  editScene("Жé", "Юé");
  render("--on labels -o two.png");
  EXPECT_FALSE(read("one.png") == read("two.png"));
}

TEST_F(Render, TheHudIsNeverBlurred) {
  render("--size 640x360 --off effects --on hud -o sharp.png");
  render("--size 640x360 --off effects --on hud,blur,edges,grayscale -o blurred.png");
  const Image sharp = picture("sharp.png");
  const Image blurred = picture("blurred.png");
  int lit = 0;
  for (int y = 0; y < 40; ++y) {
    for (int x = 0; x < 200; ++x) {
      ASSERT_EQ(sharp.at(x, y), blurred.at(x, y));
      lit += sharp.at(x, y).b > 128 ? 1 : 0;
    }
  }
  EXPECT_GT(lit, 50);
}

TEST_F(Render, OverlaysFitAnySize) {
  for (const Size size : {Size{1, 1}, Size{3, 400}, Size{400, 2}}) {
    render(fmt::format("--size {}x{} --on overlays,compare --target Blue -o x.png", size.x, size.y));
    render(fmt::format("--size {}x{} --tour --frames 2 --fps 1 -o x.png", size.x, size.y));
    EXPECT_EQ(picture("x.png").size, size);
  }
}

TEST_F(Render, AShipCanBeSwappedAndTurned) {
  addShip();
  write("plank.obj", "v 100 0 0\nv 900 0 0\nv 900 100 0\nv 100 100 0\nf 1 2 3 4\nf 4 3 2 1\n");
  // The ship is at row 45 + 108.6 * 6 / 20 = 78. Turned across the view, the plank reaches 5 pixels to either side.
  EXPECT_EQ(render("--ship plank.obj --pick 88,78 -o x.png").output, "Ship\n");
  EXPECT_EQ(render("--ship plank.obj --ship-forward +x --pick 88,78 -o x.png").output, "\n");
}

TEST_F(Render, ATourIsRenderedWholeAsAVideoAtThirtyFramesASecond) {
  write("scene.toml", read("scene.toml") + "[[tour]]\ntitle = 'One'\ntarget = 'Red'\nseconds = 1\n");
  const Outcome outcome = render("--size 65x37 --tour -o a:b.mp4");
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("frame 30 of 30"), HasSubstr("left")));
  EXPECT_THAT(filesIn(), ElementsAre("a:b.mp4", "scene.toml"));
  const Words probe = words(
      "ffprobe -v error -of csv -show_entries stream=codec_name,width,height,r_frame_rate,nb_frames "
      "./a:b.mp4");
  EXPECT_EQ(runToEnd({.command = probe, .folder = folder_.path()}).output, "stream,h264,66,38,30/1,30\n");
  render("--size 65x37 --tour -o again.mp4");
  EXPECT_TRUE(read("a:b.mp4") == read("again.mp4"));
}

TEST_F(Check, ReportsAModelAsTheFileHasIt) {
  write("quad.mtl", "newmtl hull\nKd 1 0.5 0.25\nnewmtl unused\n");
  write("quad.obj", "mtllib quad.mtl\nusemtl hull\nv 0 0 0\nv 3 0 0\nv 3 2 0\nv 0 2 0\nf 1 2 3 4\n");
  const JsonValues report(orrery("check quad.obj --json").output);
  EXPECT_EQ(report.number("triangles"), 2);
  EXPECT_DOUBLE_EQ(report.number("area"), 6);
  EXPECT_EQ(report.text("materials/0/name"), "hull");
  EXPECT_EQ(report.vector("materials/0/color"), glm::dvec3(1, 0.5, 0.25));
  EXPECT_EQ(report.text("materials/0/texture"), "");
  EXPECT_FALSE(report.has("materials/1/name"));

  remove(folder_ / "quad.mtl");
  const Outcome warned = orrery("check quad.obj");
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.errors, AllOf(HasSubstr("warning"), HasSubstr("quad.mtl")));
}

TEST_F(Check, ReadsScenesAndImagesWithoutOpenGl) {
  saveImage(folder_ / "map.png", Image({7, 3}));
  editScene("radius = 5", "radius = 5\ntexture = 'map.png'");
  Launch launch = launchOf("check scene.toml --json");
  launch.environment = {"__EGL_VENDOR_LIBRARY_FILENAMES=none"};
  EXPECT_EQ(JsonValues(runToEnd(launch).output).number("bodies"), 3);
  EXPECT_EQ(orrery("check map.png").output, "map.png: an image of 7x3 pixels\n");

  write("map.png", read("map.png").substr(0, 45));
  const Outcome cutShort = orrery("check scene.toml");
  EXPECT_EQ(cutShort.status, 1);
  EXPECT_THAT(cutShort.errors, AllOf(HasSubstr("scene.toml"), HasSubstr("map.png")));
}

TEST_F(Faults, AVideoWithoutFfmpegIsRefusedBeforeAnyFrame) {
  Launch launch = launchOf("render scene.toml --frames 1000000 -o x.mp4");
  launch.environment = {"PATH=" + folder_.path().string()};
  const Outcome outcome = runToEnd(launch);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("needs ffmpeg"));
  EXPECT_THAT(filesIn(), ElementsAre("scene.toml"));
}

TEST_F(Faults, AFullDiskKeepsTheEarlierFile) {
  for (const std::string name : {"x.png", "x.mp4"}) {
    write(name, "earlier");
    Launch launch = launchOf("render scene.toml --size 320x180 --frames 3 -o " + name);
    launch.largestFile = 1000;
    const Outcome outcome = runToEnd(launch);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr(name + ": cannot be written"));
    EXPECT_EQ(read(name), "earlier");
  }
  EXPECT_THAT(filesIn(), ElementsAre("scene.toml", "x.mp4", "x.png"));
}

TEST_F(Faults, CtrlCDuringAVideoKeepsTheEarlierOne) {
  write("x.mp4", "earlier");
  Process process(launchOf("render scene.toml --size 64x36 --frames 1000000 -o x.mp4"));
  ASSERT_TRUE(waitUntil([&] { return filesIn().size() == 3; }));
  process.signal(SIGINT);
  EXPECT_EQ(process.wait(), 1);
  EXPECT_THAT(process.errors(), HasSubstr("interrupted"));
  EXPECT_THAT(filesIn(), ElementsAre("scene.toml", "x.mp4"));
  EXPECT_EQ(read("x.mp4"), "earlier");
}

TEST_F(Faults, CtrlCDuringNumberedFramesLeavesOnlyWholeOnes) {
  Process process(launchOf("render scene.toml --size 160x90 --frames 1000000 -o frames/%07d.png"));
  ASSERT_TRUE(waitUntil([&] { return exists(folder_ / "frames/0000002.png"); }));
  process.signal(SIGINT);
  EXPECT_EQ(process.wait(), 1);
  int frame = 0;
  for (const std::string& name : filesIn("frames")) {
    EXPECT_EQ(name, fmt::format("{:07}.png", frame++));
    EXPECT_EQ(hueOf(picture(Path("frames") / name).at(80, 45)), 'r');
  }
}

}  // namespace
}  // namespace orrery

#endif
