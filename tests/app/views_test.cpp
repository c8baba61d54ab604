// The cockpit and the second view in the program, and the HUD's figures and arrow.
#include <gmock/gmock.h>

#include "app/desktop.hpp"
#include "ui/hud/figures.hpp"
#include "ui/hud/sighting.hpp"
#include "ui/inset.hpp"

namespace orrery {
namespace {

TEST(Figures, KeepTwoDigitsInASceneOfTinyUnits) {
  const Scene scene{.objects = {{.radius = 1e-9}}};
  EXPECT_EQ(figure(scene, 1.93e-7), "1.9e-7");
  EXPECT_EQ(figure(scene, 0.0026), "0.0026");
  EXPECT_EQ(figure(scene, 0.5), "0.50");
  EXPECT_EQ(figure(scene, 1e-12), "0");
  EXPECT_EQ(figure(scene, 4.5e12), "4.5e12");
  EXPECT_EQ(rateText(134'217'728), "×134,217,728");
}

TEST(EdgeMark, StaysAtTheEdgeAndOffTheReadoutsAndTheShipAtEveryBearing) {
  const glm::vec2 picture{1280, 720};
  const std::vector<Box> readouts{{{200, 674}, {1080, 704}}, {{14, 16}, {300, 46}}};
  const Box ship{{430, 480}, {850, 720}};
  const Box middle = Box{.high = picture}.grown({-190, -72});
  for (int degrees = 0; degrees < 360; ++degrees) {
    const glm::vec2 bearing{std::cos(glm::radians(1.0 * degrees)), std::sin(glm::radians(1.0 * degrees))};
    const EdgeMark mark = markAtEdge(picture, bearing, {140, 16}, readouts);
    EXPECT_TRUE(Box{.high = picture}.contains(mark.box)) << degrees;
    EXPECT_FALSE(mark.box.overlaps(middle) || mark.box.overlaps(readouts[0]) || mark.box.overlaps(readouts[1]))
        << degrees;
    EXPECT_FALSE(mark.box.overlaps(ship)) << degrees;
    EXPECT_GT(glm::dot(glm::normalize(mark.tip - picture / 2.0F), bearing), 0.75) << degrees;
  }
}

using Views = Sandbox;

TEST_F(Views, TheSecondShowsTheTargetCloseUpAndChangesNothingAroundIt) {
  render("--target Green --off effects -o plain.png");
  render("--target Green --off effects --on second-view -o both.png");
  const Image plain = picture("plain.png");
  const Image both = picture("both.png");
  const Box inset = insetOf(both.size);
  const glm::ivec2 middle{inset.center()};
  EXPECT_EQ(hueOf(plain.at(middle.x, middle.y)), '-');
  EXPECT_EQ(hueOf(both.at(middle.x, middle.y)), 'g');
  for (int y = 0; y < both.size.y; ++y) {
    for (int x = 0; x < both.size.x; ++x) {
      if (inset.grown({3, 3}).contains(glm::vec2{x, y})) continue;
      ASSERT_EQ(both.at(x, y), plain.at(x, y)) << x << ", " << y;
    }
  }
}

using ViewKeys = Desktop;

TEST_F(ViewKeys, F1GoesIntoTheCockpitAndBackAndF2AddsTheSecondView) {
  addShip();
  open();
  press("F1 F2");
  const JsonValues inside = close();
  EXPECT_EQ(inside.text("camera/mode"), "cockpit");
  EXPECT_THAT(inside.list("on"), testing::Contains("second-view"));
  open("--camera cockpit");
  press("F1");
  EXPECT_EQ(close().text("camera/mode"), "chase");
}

}  // namespace
}  // namespace orrery
