#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <map>

#include "app/output/output_path.hpp"
#include "app/sandbox.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Outputs : public Sandbox {
 protected:
  Outputs() {
    saveImage(folder_ / "moon.jpg", Image({4, 2}));
    editScene("radius = 5", "radius = 5\ntexture = 'moon.jpg'");
  }

  /// A million frames would never end, so a refusal also shows that it came before them.
  void expectRefused(const std::string& arguments, const std::string& reason) const {
    const auto before = contents();
    const Outcome outcome = orrery("render --size 16x9 --frames 1000000 --on motion-blur " + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(reason)) << arguments;
    EXPECT_TRUE(contents() == before) << arguments;
  }

  void link(const Path& name, const Path& target) const { fs::create_symlink(target, folder_ / name); }

 private:
  std::map<Path, std::string> contents() const {
    std::map<Path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(folder_.path())) {
      if (is_regular_file(entry.symlink_status())) files[entry.path()] = readFile(entry.path());
    }
    return files;
  }
};

TEST(OutputNames, APercentSignBeforeAWordIsText) {
  for (const char* name : {"50%done.png", "my%20dog.png", "100%dÉJÀ.png"}) {
    EXPECT_EQ(OutputPath(pathFromText(name)).file(7), pathFromText(name));
  }
  EXPECT_EQ(OutputPath("50%done-%d.png").file(7), "50%done-7.png");
  EXPECT_EQ(OutputPath("%03dleft.png").file(7), "007left.png");
}

TEST_F(Outputs, NoneReplacesAnInputByAnyPathOrLink) {
  link("soft.png", "moon.jpg");
  link("frame-0031.png", "moon.jpg");
  link("video.mp4", "scene.toml");
  link("here", ".");
  fs::create_hard_link(folder_ / "moon.jpg", folder_ / "hard.png");
  for (const char* name :
       {"moon.jpg", "here/moon.jpg", "new/../moon.jpg", "soft.png", "hard.png", "frame-%04d.png", "video.mp4"}) {
    expectRefused(fmt::format("scene.toml -o {}", name), "which the scene needs");
  }
  render("--frames 2 -o frame-%04d.png");
}

TEST_F(Outputs, TheMapsOfBothShipsAreInputs) {
  for (const std::string name : {"own", "swapped"}) {
    saveImage(folder_ / (name + ".png"), Image({2, 2}));
    write(name + ".mtl", fmt::format("newmtl hull\nmap_Kd {}.png\n", name));
    write(name + ".obj",
          fmt::format("mtllib {}.mtl\nusemtl hull\nv 0 0 0\nv 1 0 0\nv 0 0 1\nvt 0 0\nf 1/1 2/1 3/1\n", name));
  }
  addShip();
  editScene("ship.obj", "own.obj");
  expectRefused("scene.toml --ship swapped.obj -o own.png", "which the scene needs");
  expectRefused("scene.toml --ship swapped.obj -o swapped.png", "which the scene needs");
}

TEST_F(Outputs, NoneReplacesAnother) {
  link("later.json", "b.png");
  link("3.jpg", "5.jpg");
  for (const char* options : {"-o b.png --state b.png", "-o b.png --state later.json", "-o b.mp4 --state ./b.mp4",
                              "-o %d.png --state 12.png", "-o %d.jpg"}) {
    expectRefused(fmt::format("scene.toml {}", options), "which is written too");
  }
}

TEST_F(Outputs, AStateReplacesOnlyAnEarlierState) {
  write("notes.json", R"({"time": 3, "camera": {}})");
  for (const char* options : {"scene.toml --state scene.toml", "--state scene.toml", "scene.toml --state notes.json"}) {
    expectRefused(fmt::format("-o x.png {}", options), "only an earlier state");
  }
  EXPECT_THAT(orrery("--state scene.toml").errors, HasSubstr("only an earlier state")) << "before a window opens";

  write("state.json", "");
  for (const int time : {1, 2}) {
    render(fmt::format("--time {} -o x.png --state state.json", time));
    EXPECT_EQ(json("state.json").number("time"), time);
  }
}

TEST_F(Outputs, AStateReachesAnOpenFileThatHasNoName) {
  Launch launch = launchOf("render scene.toml --size 16x9 -o x.png --state /dev/fd/3");
  const Words shell{"sh", "-c", R"(exec 3>held 4<held; rm held; "$@" && cat <&4)", "sh"};
  launch.command.insert(launch.command.begin(), shell.begin(), shell.end());
  EXPECT_THAT(runToEnd(launch).output, HasSubstr("time_rate"));
  EXPECT_THAT(filesIn(), ElementsAre("moon.jpg", "scene.toml", "x.png"));
}

TEST_F(Outputs, OneThatCannotBeWrittenIsReportedBeforeRendering) {
  for (const char* name : {"kept.png", "kept.mp4", "7.png", "kept.json"}) {
    write(name, "");
    fs::permissions(folder_ / name, fs::perms::owner_read);
  }
  for (const char* options : {"-o kept.png", "-o kept.mp4", "-o %d.png", "-o x.png --state kept.json"}) {
    expectRefused(fmt::format("scene.toml {}", options), "cannot be written: it is read-only");
  }
  create_directory(folder_ / "folder.mp4");
  link("loop.png", "loop.png");
  expectRefused("scene.toml -o folder.mp4", "it is a folder");
  expectRefused("scene.toml -o x.png --state folder.mp4", "it is a folder");
  expectRefused("scene.toml -o moon.jpg/x.png", "the folder moon.jpg cannot be made");
  expectRefused("scene.toml -o loop.png", "loop.png: cannot be written");
  expectRefused("scene.toml -o " + std::string(300, 'x') + ".png", "cannot be written");
}

TEST_F(Outputs, MissingFoldersAreMadeAtAnyDepth) {
  render("-o a/b/x.png --state c/d/state.json");
  render("-o e/f/%d.png");
  render("-o g/h/x.mp4");
  for (const char* name : {"a/b/x.png", "c/d/state.json", "e/f/0.png", "g/h/x.mp4"}) EXPECT_NE(read(name), "");
}

TEST_F(Outputs, AVideoGoesThroughALinkAndTouchesNoOtherFile) {
  write("real.mp4", "earlier");
  write("x.mp4.partial", "mine");
  link("x.mp4", "real.mp4");
  link("y.mp4", "unmade.mp4");
  render("-o x.mp4");
  render("-o y.mp4");
  EXPECT_TRUE(is_symlink(folder_ / "x.mp4") && is_symlink(folder_ / "y.mp4"));
  EXPECT_EQ(read("real.mp4").substr(4, 4), "ftyp");
  EXPECT_TRUE(read("unmade.mp4") == read("real.mp4"));
  EXPECT_EQ(read("x.mp4.partial"), "mine");
}

TEST_F(Outputs, AClosedTerminalLeavesNoDraft) {
  // The tests may themselves run under nohup.
  const auto inherited = std::signal(SIGHUP, SIG_DFL);
  Process process(launchOf("render scene.toml --size 64x36 --frames 1000000 -o x.mp4"));
  std::signal(SIGHUP, inherited);
  ASSERT_TRUE(waitUntil([&] { return process.errors().find("frame 1 of") != std::string::npos; }));
  process.signal(SIGHUP);
  EXPECT_EQ(process.wait(), 1);
  EXPECT_THAT(filesIn(), ElementsAre("moon.jpg", "scene.toml"));
}

TEST_F(Outputs, UnderNohupARenderOutlivesItsTerminal) {
  Launch launch = launchOf("render scene.toml --size 64x36 --frames 60 -o x.mp4");
  launch.command.insert(launch.command.begin(), "nohup");
  Process process(launch);
  ASSERT_TRUE(waitUntil([&] { return process.errors().find("frame 1 of") != std::string::npos; }));
  process.signal(SIGHUP);
  EXPECT_EQ(process.wait(), 0);
  EXPECT_THAT(filesIn(), Contains("x.mp4"));
}

}  // namespace
}  // namespace orrery

#endif
