#include "app/cli/command_line.hpp"
#include <fmt/format.h>

#include <gmock/gmock.h>

#include <iterator>
#include <sstream>

#include "app/input/gamepad.hpp"
#include "app/messages.hpp"
#include "ui/actions.hpp"

namespace orrery {
namespace {

using testing::HasSubstr;

Options parse(const std::string& line) {
  std::istringstream stream(line);
  return parseCommandLine({std::istream_iterator<std::string>(stream), {}}).value();
}

Settings settingsOf(const Options& options) { return options.startingSettings(Scene(), Quality::Low); }

std::string complaintAbout(const std::string& line) {
  try {
    settingsOf(parse(line));
  } catch (const UsageError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CommandLine, NoArgumentsFlyTheDefaultScene) {
  const Options options = parse("");
  EXPECT_EQ(options.command, Command::Fly);
  EXPECT_TRUE(options.source.scene.empty());
  EXPECT_EQ(settingsOf(options), Settings());
}

TEST(CommandLine, ReadsEveryOptionOfRender) {
  const Options options = parse(
      "render --size 33x21 --time -2.5 --frames 7 --fps 29.97 --camera target --target Moon --eye -1,2.5,3e2 "
      "--look-at=0,-1,0 --fov 60 --msaa blit --view ids --pick 32,0 --ship a.obj --tour --state s.json "
      "--set blur.radius=3 my.toml --set motion-blur.blend=0.6 -o out.png");
  EXPECT_EQ(options.command, Command::Render);
  EXPECT_EQ(options.source.scene, "my.toml");
  EXPECT_EQ(options.source.ship, "a.obj");
  EXPECT_EQ(options.size, Size(33, 21));
  EXPECT_EQ(options.start.time, -2.5);
  EXPECT_EQ(options.frames, 7);
  EXPECT_EQ(options.fps, 29.97);
  EXPECT_EQ(options.start.mode, CameraMode::Target);
  EXPECT_EQ(options.start.target, "Moon");
  EXPECT_EQ(options.start.eye, glm::dvec3(-1, 2.5, 300));
  EXPECT_EQ(options.start.lookAt, glm::dvec3(0, -1, 0));
  EXPECT_EQ(options.start.fov, 60);
  EXPECT_EQ(settingsOf(options).msaa, Msaa::Blit);
  EXPECT_EQ(settingsOf(options).view, View::Ids);
  EXPECT_EQ(settingsOf(options).value(Setting::BlurRadius), 3);
  EXPECT_EQ(settingsOf(options).value(Setting::MotionBlurBlend), 0.6);
  EXPECT_EQ(options.pick, glm::ivec2(32, 0));
  EXPECT_TRUE(options.tour);
  EXPECT_EQ(options.state, "s.json");
  EXPECT_EQ(options.output.file(), "out.png");
}

TEST(CommandLine, EveryOffAppliesBeforeAnyOn) {
  const Settings settings = settingsOf(parse("--on bloom --off effects,lod --on blur,hud --off overlays"));
  for (const Switch id : {Switch::Bloom, Switch::Blur, Switch::Hud, Switch::Culling}) EXPECT_TRUE(settings.on(id));
  for (const Switch id : {Switch::Tonemap, Switch::Lod, Switch::Labels}) EXPECT_FALSE(settings.on(id));
}

TEST(CommandLine, RenderStartsWithoutOverlays) {
  const Settings settings = settingsOf(parse("render -o x.png --on orbits"));
  EXPECT_FALSE(settings.on(Switch::Hud));
  EXPECT_FALSE(settings.on(Switch::Outline));
  EXPECT_TRUE(settings.on(Switch::Orbits));
  EXPECT_TRUE(settings.on(Switch::Bloom));
}

TEST(CommandLine, AMultisampledWindowRunsNoEffect) {
  const Settings settings = settingsOf(parse("--msaa window --on blur"));
  EXPECT_FALSE(settings.on(Switch::Blur));
  EXPECT_FALSE(settings.on(Switch::Tonemap));
  EXPECT_TRUE(settings.on(Switch::Shadows));
}

TEST(CommandLine, AShipAxisThatIsLeftOutMakesWayForTheOther) {
  const ModelAxes sideways = parse("--ship-forward -x").source.shipAxes.value();
  EXPECT_EQ(sideways.forward, Axis::MinusX);
  EXPECT_EQ(sideways.up, Axis::PlusY);
  const ModelAxes zUp = parse("--ship-up +z").source.shipAxes.value();
  EXPECT_EQ(zUp.forward, Axis::PlusY);
  EXPECT_EQ(zUp.up, Axis::PlusZ);
  EXPECT_EQ(parse("--ship-forward -y").source.shipAxes.value().up, Axis::PlusZ);
}

TEST(CommandLine, AComplaintNamesWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--frobnicate", "--frobnicate"},
      {"a.toml b.toml", "b.toml"},
      {"--size", "--size"},
      {"--size 100", "WxH"},
      {"--size 0x100", "--size: 0 is not from 1"},
      {"--size 10.5x10", "whole number"},
      {"--size 16000x16000", "more pixels"},
      {"--time nan", "--time: 'nan' is not a number"},
      {"--time inf", "--time"},
      {"--time 1,5", "not a number"},
      {"--eye 1,2", "X,Y,Z"},
      {"--eye 1,2,3 --look-at 1,2,3", "same point"},
      {"--fov 180", "--fov"},
      {"--camera drone", "chase, free, target"},
      {"--on blur,sparkle", "'sparkle' is not a switch"},
      {"--set blur.radius", "NAME=VALUE"},
      {"--set blur.size=3", "blur.radius"},
      {"--set blur.radius=65", "blur.radius: 65 is not from 1 to 64"},
      {"--ship-forward +x --ship-up -x", "different axes"},
      {"--frames 2", "--frames"},
      {"render", "--output"},
      {"render -o x.gif", ".png"},
      {"render -o %d-%d.png", "more than one"},
      {"render -o %0999999999999999999999d.png", "too wide"},
      {"render -o x.png --frames 0", "--frames"},
      {"render -o x.png --fps 0", "--fps"},
      {"render -o x.png --msaa window", "needs a window"},
      {"render -o x.png --size 10x10 --pick 10,0", "outside"},
      {"check", "FILE"}};
  for (const auto& each : cases) EXPECT_THAT(complaintAbout(each.first), HasSubstr(each.second)) << each.first;
}

TEST(OutputPath, OnlyAFrameNumberInTheFileNameIsSpecial) {
  EXPECT_EQ(OutputPath("dir/%04d.png").file(12), Path("dir") / "0012.png");
  EXPECT_EQ(OutputPath("a%db.PNG").file(7), "a7b.PNG");
  EXPECT_EQ(OutputPath("%02d.png").file(1234), "1234.png");
  EXPECT_EQ(OutputPath("%s{}%n-%03d.png").file(5), "%s{}%n-005.png");
  EXPECT_EQ(OutputPath("100%.png").kind(), OutputKind::LastFrame);
  EXPECT_EQ(OutputPath("%d/x.png").file(3), Path("%d") / "x.png");
  EXPECT_EQ(OutputPath("tour.mp4").kind(), OutputKind::Video);
}

std::string docsPage(const std::string& name) {
  std::string page = readFile(pathFromText(ORRERY_SOURCE_DIR) / "docs" / name);
  std::erase(page, '\r');
  return page;
}

TEST(Docs, ControlsListsExactlyTheTables) {
  const std::string page = docsPage("controls.md");
  for (const HelpSection& section : helpSections()) {
    std::string table = fmt::format("### {}\n\n| Key | Does |\n|---|---|\n", section.title);
    for (const HelpRow& row : section.rows) {
      table += '|';
      for (const std::string& key : row.keys) table += fmt::format(" `{}`", key);
      table += fmt::format(" | {} |\n", row.label);
    }
    EXPECT_THAT(page, HasSubstr(table + '\n'));
  }
  for (const PadButtonRow& row : padButtonRows()) {
    EXPECT_THAT(page, HasSubstr(fmt::format("| {} | {} |", row.name, rowOf(row.action).label)));
  }
}

TEST(Docs, CommandLineListsEverySwitchAndSetting) {
  const std::string page = docsPage("command-line.md");
  for (const SwitchRow& row : switchRows()) {
    const std::string name = fmt::format("`{}`", row.name);
    EXPECT_THAT(page, HasSubstr(row.startsOn ? fmt::format(" **{}**", name) : " " + name));
  }
  for (const SettingRow& row : settingRows()) {
    EXPECT_THAT(page,
                HasSubstr(fmt::format("| `{}` | {:g} | {:g} to {:g} |", row.name, row.initial, row.least, row.most)));
  }
}

}  // namespace
}  // namespace orrery
