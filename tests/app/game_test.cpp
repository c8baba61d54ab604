#ifdef __linux__

#include <gmock/gmock.h>

#include "app/desktop.hpp"

namespace orrery {
namespace {

/// The free camera sees the target in the middle of the picture, and the ship, out of sight, points at it.
constexpr const char* kRange = R"(
ambient = [1, 1, 1]
camera = { eye = [30, 0, -20], look_at = [0, 0, -20], mode = "free" }
ship = [{ name = "Ship", player = true }]
body = [{ name = "Target", position = [0, 0, -20], radius = 3, color = [0, 1, 0], health = 1, counter = "hits" },
        { name = "Gold", position = [0, 0, 20], pickup = {}, counter = "gold" }]
goal = [{ text = "Shoot", counter = "hits" }, { text = "Collect", counter = "gold" }]
)";

char middleOf(const Image& image) { return hueOf(image.at(image.size.x / 2, image.size.y / 2)); }

using Hold = Sandbox;
using Playing = Desktop;

TEST_F(Hold, FliesAndFiresAndTheStateTellsWhatCameOfIt) {
  write("scene.toml", kRange);
  render("--camera chase --hold back --fps 4 --frames 9 -o x.png --state a.json");
  const JsonValues flown = json("a.json");
  EXPECT_EQ(flown.number("counters/gold"), 1);
  EXPECT_EQ(flown.number("counters/hits"), 0);
  EXPECT_EQ(flown.text("goals/1/text"), "Collect");
  EXPECT_TRUE(flown.flag("goals/1/done"));
  EXPECT_FALSE(flown.flag("goals/0/done"));
  EXPECT_FALSE(flown.has("objects/Gold/position/0"));
  EXPECT_TRUE(flown.has("objects/Target/position/0"));

  render("--hold boost,fire --fps 4 --frames 12 -o %02d.png --state b.json");
  EXPECT_EQ(json("b.json").number("counters/hits"), 1);
  EXPECT_EQ(middleOf(picture("00.png")), 'g');
  EXPECT_NE(middleOf(picture("11.png")), 'g');

  const Outcome unknown = orrery("render scene.toml --hold fire,jump -o x.png");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.errors, testing::HasSubstr("'jump' is not one of forward"));
}

TEST_F(Hold, AnAsteroidThatWasShotIsNoLongerDrawn) {
  // A belt so small that its one asteroid is at the origin.
  write("scene.toml", R"(
    camera = { eye = [9, 0, 0], look_at = [0, 0, 0], mode = "free" }
    ship = [{ player = true, position = [0, 0, 20] }]
    belt = [{ count = 1, distance = 0.01, thickness = 0, size = [0.5, 0.5] }])");
  const std::string pick = "--pick 80,45 --fps 2 --frames 6 -o x.png";
  EXPECT_EQ(render(pick).output, "Belt#0\n");
  EXPECT_EQ(render(pick + " --hold fire").output, "\n");
}

TEST_F(Playing, EnterAndTheMiddleButtonFireAndShiftBackspaceStartsAgain) {
  write("scene.toml", kRange);
  open("--off overlays");
  for (const std::string fire : {"key Return", "mousemove --window %w 20 20 click 2"}) {
    EXPECT_EQ(middleOf(screenshot()), 'g') << fire;
    xdotool(fire);
    EXPECT_TRUE(waitUntil([&] { return middleOf(screenshot()) != 'g'; })) << fire;
    press("BackSpace");
    EXPECT_NE(middleOf(screenshot()), 'g') << fire;
    press("shift+BackSpace");
  }
  EXPECT_EQ(close().number("counters/hits"), 0);
}

}  // namespace
}  // namespace orrery

#endif
