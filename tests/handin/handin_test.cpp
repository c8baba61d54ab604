#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "app/bundle.hpp"
#include "handin/report/facts.hpp"
#include "handin/report/own_work.hpp"
#include "handin/report/report.hpp"
#include "handin/zip/contents.hpp"
#include "handin/zip/staging.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::UnorderedElementsAre;

/// A tiny release of Orrery in project/, with room beside it for the author's files.
class HandIn : public testing::Test {
 protected:
  HandIn() {
    paint("project/textures/stock.png", 1);
    write("project/src/a.cpp", "one\ntwo\n");
    create_directories(root_ / "report");
    Origins::record(root_);
  }

  Path at(const std::string& name) const { return folder_.path() / pathFromText(name); }
  void write(const std::string& name, const std::string& text) const {
    create_directories(at(name).parent_path());
    writeFile(at(name), text);
  }
  void paint(const std::string& name, std::uint8_t red) const {
    write(name, encodeImage("x.png", Image({2, 2}, {red, 0, 0, 255})));
  }
  Job job(const std::string& scene, const std::string& text) const {
    write(scene, text);
    Warnings warnings;
    return {root_, at("build"), readScene(at(scene), root_, warnings)};
  }
  /// The red of each body's texture, as the copy shows it once the originals are gone.
  std::vector<int> redsOfCopy() const {
    remove_all(at("home"));
    remove_all(root_);
    Warnings warnings;
    std::vector<int> reds;
    for (const Object& object : readScene(defaultSceneFile(copy_), copy_, warnings).objects)
      reds.push_back(
          loadImage((object.model ? object.model->surfaces[0].material : object.material).texture).at(0, 0).r);
    return reds;
  }

  const WorkFolder folder_{fs::temp_directory_path() / fmt::format("orrery-handin-{}", std::random_device()())};
  const Path root_ = at("project");
  const Path copy_ = at("copy");
};

TEST_F(HandIn, TellsOrrerysFilesFromTheAuthors) {
  copyFile(root_ / "textures/stock.png", at("home/renamed.png"));
  paint("project/textures/stock.png", 2);
  write("project/src/a.cpp", "one\r\ntwo\r\n");
  write("project/src/b.cpp", "three\n");
  const Origins origins(root_);
  EXPECT_EQ(origins.of(at("home/renamed.png")), Origin::Orrery);
  EXPECT_EQ(origins.of(root_ / "textures/stock.png"), Origin::Changed);
  EXPECT_THAT(origins.changedCode(), ElementsAre(testing::Pair(Path("src/b.cpp"), Origin::Added)));
}

TEST_F(HandIn, TheClosestCreditWins) {
  write("author.toml", "[credits]\n'maps/' = 'folder'\nearth.jpg = 'file'\n'old/earth.jpg' = 'older'\n");
  const Author author = readAuthor(at("author.toml"));
  EXPECT_EQ(author.creditFor(at("maps/moon.jpg")), "folder");
  EXPECT_EQ(author.creditFor(at("maps/Earth.JPG")), "file");
  EXPECT_EQ(author.creditFor(at("maps/old/earth.jpg")), "older");
  EXPECT_EQ(author.creditFor(at("bitmaps/unearth.jpg")), "");
}

TEST_F(HandIn, ListsEachAssetAndWarnsOfOneWithNoCredit) {
  paint("home/a.png", 5);
  paint("home/b.png", 6);
  const Job mine =
      job("home/my.toml", "body = [{texture='a.png'}, {texture='b.png'}, {texture='../project/textures/stock.png'}]");
  Warnings warnings;
  const Json facts = describeScene(mine, {.name = "A", .credits = {{"a.png", "Mine"}}}, Origins(root_), warnings);
  EXPECT_EQ(facts["assets"], Json::parse(R"([{"file": "a.png", "origin": "added", "credit": "Mine"},
    {"file": "b.png", "origin": "added", "credit": ""}, {"file": "textures/stock.png", "origin": "orrery", "credit": ""}])"));
  EXPECT_EQ(facts["counts"].dump(), R"([[3,"bodies"]])");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("b.png has no credit")));
  EXPECT_THAT(facts["controls"].dump(), testing::Not(HasSubstr("Spot lights")));
}

TEST_F(HandIn, KeepsAReportThatOrreryDidNotWrite) {
  const Job mine = job("home/my.toml", "[[body]]");
  EXPECT_EQ(reportState(mine), ReportState::OfAnotherScene);
  write("project/report/report.pdf", "typed by hand");
  EXPECT_EQ(reportState(mine), ReportState::AuthorsOwn);
}

TEST_F(HandIn, PacksFilesFromAnywhereUnderAnyName) {
  paint("home/wé rk; [1]/maps/a.png", 5);
  paint("home/downloads/a.png", 6);
  paint("home/far/hull.png", 7);
  write("home/ship/s.obj", "mtllib s.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  write("home/ship/s.mtl", "newmtl m\nmap_Kd " + toText(at("home/far/hull.png")));
  const Job mine = job("home/wé rk; [1]/it's.toml",
                       fmt::format("# kept\r\nbody = [{{name='é', texture='MAPS\\a.png'}}, {{texture='{}'}},\r\n"
                                   "{{texture=\"../../project/textures/stock.png\"}}, {{model='../ship/s.obj'}}]",
                                   toText(at("home/downloads/a.png"))));
  const Contents contents(mine, copy_, 1000);
  checkStagedScene(mine, copy_);
  EXPECT_THAT(readFile(defaultSceneFile(copy_)), testing::StartsWith("# kept\r\n"));
  EXPECT_THAT(redsOfCopy(), ElementsAre(5, 6, 1, 7));
}

TEST_F(HandIn, TheTrialNoticesAWrongFile) {
  paint("project/resources/a.png", 5);
  const Job mine = job("project/my.toml", "body = [{texture='resources/a.png'}]");
  stageScene(mine, copy_);
  checkStagedScene(mine, copy_);
  paint("copy/resources/a.png", 6);
  EXPECT_THROW(checkStagedScene(mine, copy_), Error);
}

TEST_F(HandIn, NamesWhatItLeavesOut) {
  for (const char* name : {"readme.txt", ".env", "src/a.cpp.bak", "out/CMakeCache.txt", "old.zip"})
    write(fmt::format("project/{}", name), "x");
  write("project/film.mp4", std::string(1000, 'x'));
  create_directory_symlink(root_, root_ / "src/loop");
  const Contents contents(job("project/my.toml", "[[body]]"), copy_, 1000);
  EXPECT_TRUE(exists(copy_ / "readme.txt"));
  EXPECT_THAT(contents.leftOut(), UnorderedElementsAre(Key(".env"), Key("src/a.cpp.bak"), Key("out"), Key("old.zip"),
                                                       Key("film.mp4"), Key("src/loop")));
  for (const auto& entry : contents.leftOut()) EXPECT_FALSE(exists(copy_ / entry.first)) << entry.first;
}

TEST_F(HandIn, UnusedStockAssetsGoFirstAndUsedOnesNever) {
  paint("project/textures/used.png", 2);
  Origins::record(root_);
  write("project/notes.pdf", std::string(600'000, 'x'));
  Contents contents(job("project/my.toml", "body = [{texture='textures/used.png'}]"), copy_, 1'000'000);
  EXPECT_TRUE(contents.shed(1));
  EXPECT_THAT(contents.leftOut(), ElementsAre(Key("textures/stock.png")));
  EXPECT_TRUE(contents.shed(1'000'000));
  EXPECT_THAT(contents.leftOut(), ElementsAre(Key("notes.pdf"), Key("textures/stock.png")));
  EXPECT_FALSE(contents.shed(1));
  EXPECT_THAT(redsOfCopy(), ElementsAre(2));
}

TEST_F(HandIn, FiguresShowWhatTheSceneHasAndNothingElse) {
  paint("home/a.png", 200);
  write("home/green.glsl", "vec4 shade(Surface surface) { return vec4(0, 1, 0, 1); }");
  write("project/src/game/behaviors/mine.cpp", "const RegisterBehavior<Health> kRegistered;");
  const Job mine = job("home/my.toml", R"(light = [{kind = 'directional'}]
body = [{name = 'Red', texture = 'a.png'}, {name = 'Green', position = [0, 9, 0], shader = 'green.glsl', health = 1}])");
  Offscreen screen({.command = Command::Render, .source = {.scene = mine.scene.path}, .size = Size(64, 36)});
  Album album(screen, at("figures"), true);
  const Json work = describeOwnWork(root_, Origins(root_), album);
  illustrateTechniques(album);

  const Json& figures = album.figures();
  EXPECT_EQ(figures.at("textures")["subject"], "Red");
  EXPECT_EQ(figures.at("behavior-mine")["subject"], "Green");
  for (const char* lacking : {"instancing", "skybox", "normal-maps", "atmospheres", "particles", "orbits", "eclipses"})
    EXPECT_FALSE(figures.contains(lacking)) << lacking;
  EXPECT_THAT(work.at(0)["source"].get<std::string>(), HasSubstr("vec4 shade"));
  const Image shaded = loadImage(at("figures/" + figures.at("shader-green")["panels"][1]["file"].get<std::string>()));
  const Pixel middle = shaded.at(shaded.size.x / 2, shaded.size.y / 2);
  EXPECT_GT(middle.g, 100 + middle.r);
}

}  // namespace
}  // namespace orrery
