#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/platform/platform.hpp"
#include "app/sandbox.hpp"
#include "ui/font_library.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using Lettering = Sandbox;

// The tests' one font for these scripts, WenQuanYi Micro Hei, is named nowhere in the program.
TEST_F(Lettering, ChineseJapaneseAndKoreanAreDrawnAsThemselves) {
  const std::string scene = read("scene.toml");
  const auto labeled = [&](const std::string& name) {
    write("scene.toml", scene);
    editScene("Red", name);
    EXPECT_EQ(render("--off effects --on labels -o x.png").errors, "");
    return read("x.png");
  };
  const std::string all = labeled("土ひ한");
  for (const char* other : {"火ひ한", "土ら한", "土ひ글"}) EXPECT_FALSE(labeled(other) == all) << other;
}

TEST_F(Lettering, TextThatIsNoNameHasItsLettersInTheFirstFrame) {
  write("scene.toml", read("scene.toml") + "[[tour]]\ntitle = '土'\ntarget = 'Red'\nseconds = 4\n");
  render("--tour --frames 2 --fps 0.5 -o one.png");
  editScene("土", "火");
  render("--tour --frames 2 --fps 0.5 -o two.png");
  EXPECT_FALSE(read("one.png") == read("two.png"));
}

TEST_F(Lettering, AMissingFontIsNamedOnce) {
  create_directory(folder_ / "fonts");
  copy_file(findSystemFonts().regular.at(0).path, folder_ / "fonts/only.otf");
  write("fonts.conf", fmt::format("<fontconfig><dir>{0}/fonts</dir><cachedir>{0}/cache</cachedir></fontconfig>",
                                  toText(folder_.path())));
  editScene("Red", "土星");
  write("scene.toml", read("scene.toml") + "[[tour]]\ntitle = 'One'\ntarget = '土星'\nseconds = 1\n" +
                          "[[tour]]\ntitle = '둘'\ntarget = 'Green'\nseconds = 1\n");
  Launch launch = launchOf("render scene.toml --size 160x90 --on labels --tour --fps 2 -o %d.png");
  launch.environment.push_back("FONTCONFIG_FILE=" + toText(folder_ / "fonts.conf"));
  const Outcome outcome = runToEnd(launch);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, AllOf(StartsWith("orrery: warning"), HasSubstr("土 (U+571F)"), HasSubstr("noto-cjk")));
  EXPECT_EQ(outcome.errors.rfind("orrery: warning"), 0U);
}

TEST_F(Lettering, WhatTheMainFaceLacksComesFromTheFirstFontThatCanBeRead) {
  write("empty.ttf", "");
  write("web.ttf", "wOF2" + std::string(100, '\0'));
  FontFiles files = findSystemFonts();
  const FontFile real = files.regular.at(0);
  files.regular = files.bold = {};
  files.fallbacksFor = [&](char32_t) {
    return std::vector<FontFile>{{folder_ / "gone.ttf"}, {folder_ / "empty.ttf"}, {folder_ / "web.ttf"}, real};
  };
  FontLibrary library(files);
  EXPECT_EQ(library.cover(U"←↑土→↓"), U"土");
  ASSERT_EQ(library.fallbacks().size(), 1U);
  EXPECT_TRUE(library.fallbacks()[0]->bytes == readFile(real.path));
}

}  // namespace
}  // namespace orrery

#endif
