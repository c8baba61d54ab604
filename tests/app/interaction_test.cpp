#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <glm/geometric.hpp>
#include <random>
#include <set>

#include "app/input/gamepad.hpp"
#include "app/input/keyboard.hpp"
#include "app/input/mouse.hpp"
#include "app/live/adaptive.hpp"
#include "app/percentile.hpp"
#include "ui/hud/figures.hpp"
#include "ui/hud/label_layout.hpp"

namespace orrery {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Keyboard, EveryRowOfTheTablesHasAKeyOfItsOwn) {
  std::set<Binding> reachable;
  for (int key = GLFW_KEY_UNKNOWN; key <= GLFW_KEY_LAST; ++key) {
    reachable.insert({bindingOf(key), bindingOf(key, true)});
  }
  for (const ActionRow& row : actionRows()) EXPECT_TRUE(reachable.contains(row.id)) << row.key;
  for (const SwitchRow& row : switchRows()) EXPECT_EQ(reachable.contains(row.id), !row.key.empty()) << row.name;
}

TEST(Keyboard, ATapCountsForOneSlowFrameOrSeveralFastOnes) {
  FlightKeys keys;
  keys.set(Action::Forward, true);
  keys.set(Action::Forward, false);
  keys.set(Action::YawLeft, true);
  const Controls first = keys.take(0.2);
  const Controls second = keys.take(0.2);
  EXPECT_EQ(first.move, glm::dvec3(0, 0, 1));
  EXPECT_EQ(second.move, glm::dvec3(0));
  EXPECT_EQ(second.turn, glm::dvec3(-1, 0, 0));

  keys.set(Action::Up, true);
  keys.set(Action::Up, false);
  double risen = 0;
  for (int frame = 0; frame < 100; ++frame) risen += keys.take(0.001).move.y * 0.001;
  EXPECT_NEAR(risen, 0.03, 0.0015);
}

GLFWgamepadstate restingPad() {
  GLFWgamepadstate state{};
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
  return state;
}

TEST(Gamepad, ADriftingStickDoesNotSteer) {
  GLFWgamepadstate state = restingPad();
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] = 0.15F;
  EXPECT_FALSE(GamepadMapping().update(state).controls.steering());
}

TEST(Gamepad, SticksTriggersAndBumpersFlyAllSixAxes) {
  GLFWgamepadstate state = restingPad();
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 1;
  // Halfway from the dead zone to the rim, which squares to a quarter.
  state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X] = 0.6F;
  state.buttons[GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = state.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
  const Controls controls = GamepadMapping().update(state).controls;
  EXPECT_EQ(controls.move, glm::dvec3(0, -1, 1));
  EXPECT_LT(glm::distance(controls.turn, glm::dvec3(0.25, 0, -1)), 1e-6);
  EXPECT_TRUE(controls.boost);

  state = restingPad();
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] = 1;
  EXPECT_EQ(GamepadMapping().update(state).controls.move, glm::dvec3(1, 0, 0));
  EXPECT_EQ(GamepadMapping().update(state).controls.turn, glm::dvec3(0, -1, 0));
}

TEST(Gamepad, AButtonActsOncePerPressAcrossPluggingAndUnplugging) {
  GLFWgamepadstate down = restingPad();
  down.buttons[GLFW_GAMEPAD_BUTTON_START] = GLFW_PRESS;
  down.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
  GamepadMapping pad;
  EXPECT_THAT(pad.update(down).pressed, IsEmpty()) << "the press that woke the pad";
  pad.update(restingPad());
  EXPECT_THAT(pad.update(down).pressed, ElementsAre(Action::Tour));
  EXPECT_THAT(pad.update(down).pressed, IsEmpty());
  EXPECT_FALSE(pad.update(std::nullopt).controls.steering());
}

class MouseWithPanel : public testing::Test {
 protected:
  void moveTo(double x, double y) { mouse_.move({glm::dvec2{x, y}}, layout_, settings_); }
  std::optional<glm::ivec2> drag(Button button, glm::dvec2 from, glm::dvec2 to) {
    moveTo(from.x, from.y);
    mouse_.button({button, true}, layout_, settings_);
    moveTo(to.x, to.y);
    return mouse_.button({button, false}, layout_, settings_);
  }
  glm::dvec2 look() {
    Controls controls;
    mouse_.takeInto(controls);
    return controls.look;
  }

  Mouse mouse_;
  ScreenLayout layout_{.size = {1300, 700}, .scale = 1, .panelWidth = 300};
  Settings settings_;
};

TEST_F(MouseWithPanel, AClickIsInThePicturesPixelsAndForgivesATremor) {
  EXPECT_EQ(drag(Button::Left, {400, 50}, {402.5, 51}), glm::ivec2(102, 51));
  EXPECT_EQ(look(), glm::dvec2(0));
}

TEST_F(MouseWithPanel, EitherButtonSteersAndADragSelectsNothing) {
  for (const Button button : {Button::Left, Button::Right}) {
    EXPECT_EQ(drag(button, {500, 300}, {600, 250}), std::nullopt);
    EXPECT_LT(glm::distance(look(), glm::dvec2(16, 8)), 1e-9);
  }
}

TEST_F(MouseWithPanel, APressOnThePanelNeverReachesTheScene) {
  EXPECT_EQ(drag(Button::Left, {299, 50}, {301, 50}), std::nullopt);
  drag(Button::Right, {100, 50}, {900, 50});
  EXPECT_EQ(look(), glm::dvec2(0));
}

TEST_F(MouseWithPanel, TheDividerIsDraggedAndTheMagnifierFollows) {
  settings_.set(Switch::Compare, true);
  drag(Button::Left, {803, 100}, {550, 100});
  EXPECT_EQ(settings_.value(Setting::CompareDivider), 0.25);
  EXPECT_EQ(look(), glm::dvec2(0));

  settings_.set(Switch::Magnifier, true);
  moveTo(1050, 70);
  EXPECT_NEAR(settings_.value(Setting::MagnifierX), 0.75, 1e-3);
  EXPECT_NEAR(settings_.value(Setting::MagnifierY), 0.1, 1e-3);
}

TEST_F(MouseWithPanel, LockedItSteersWithoutAJumpAndClicksTheMiddle) {
  moveTo(900, 600);
  mouse_.lock(true);
  EXPECT_EQ(drag(Button::Left, {-5000, 0}, {-5050, 0}), glm::ivec2(500, 350));
  EXPECT_LT(glm::distance(look(), glm::dvec2(-8, 0)), 1e-9);
}

/// Feeds the controller the frame times that `cost` gives for its scale, and counts how often the scale changes.
int changesOver(AdaptiveScale& adaptive, int frames, const std::function<double(float)>& cost) {
  int changes = 0;
  for (int i = 0; i < frames; ++i) {
    const float before = adaptive.scale();
    adaptive.observe(cost(before));
    changes += adaptive.scale() != before ? 1 : 0;
  }
  return changes;
}

TEST(Adaptive, LeavesThirtyFramesASecondAloneEvenWithStalls) {
  AdaptiveScale adaptive;
  int frame = 0;
  EXPECT_EQ(changesOver(adaptive, 1000, [&](float) { return ++frame % 7 == 0 ? 0.5 : 1 / 30.0; }), 0);
}

TEST(Adaptive, SettlesWithinTenFramesOnTheFinestStepThatIsFastEnough) {
  // A third of each frame does not depend on its pixels: 5/6 costs 80% and 2/3 costs 63%.
  for (const auto& each : {std::pair{0.040, 5 / 6.0F}, {0.046, 2 / 3.0F}, {0.5, 2 / 3.0F}}) {
    const auto cost = [&](float scale) { return each.first * (1 + 2 * scale * scale) / 3; };
    AdaptiveScale adaptive;
    changesOver(adaptive, 10, cost);
    EXPECT_EQ(adaptive.scale(), each.second);
    EXPECT_EQ(changesOver(adaptive, 5000, cost), 0);
  }
}

TEST(Adaptive, NeverHuntsUnderANoisySteadyLoad) {
  std::mt19937 random(1);
  for (int milliseconds = 20; milliseconds < 90; ++milliseconds) {
    const auto cost = [&](float scale) { return milliseconds * scale * scale * (0.95 + random() % 100 / 1e3) / 1e3; };
    AdaptiveScale adaptive;
    EXPECT_LE(changesOver(adaptive, 5000, cost), 2) << milliseconds << " ms";
  }
}

TEST(Adaptive, StopsTryingAStepThatCostsMoreThanItsPixels) {
  AdaptiveScale adaptive;
  const auto cost = [](float scale) { return scale == 1 ? 0.040 : 0.015; };
  changesOver(adaptive, 2000, cost);
  EXPECT_EQ(changesOver(adaptive, 10000, cost), 0);
}

TEST(Adaptive, ReturnsToFullScaleWhenTheLoadPasses) {
  AdaptiveScale adaptive;
  changesOver(adaptive, 20, [](float) { return 0.1; });
  changesOver(adaptive, 200, [](float scale) { return 0.025 * scale * scale; });
  EXPECT_EQ(adaptive.scale(), 1);
}

TEST(Percentile, IsByNearestRank) {
  std::vector<double> values;
  for (int i = 200; i > 0; --i) values.push_back(i);
  EXPECT_EQ(percentile(values, 50), 100);
  EXPECT_EQ(percentile(values, 99), 198);
  EXPECT_EQ(percentile({7}, 99), 7);
}

TEST(Labels, NeverOverlapEachOtherTheReadoutsOrTheEdge) {
  std::mt19937 random(2);
  const Box picture{.high = {850, 480}};
  std::vector<Box> boxes{{{0, 0}, {300, 60}}, {{200, 420}, {650, 480}}};
  LabelLayout layout(picture.high, boxes);
  for (int i = 0; i < 300; ++i) {
    const Disc disc{{random() % 850, random() % 480}, static_cast<float>(random() % 40)};
    const auto label = layout.place(disc, {30 + random() % 90, 15});
    if (!label) continue;
    EXPECT_TRUE(picture.contains(label->box));
    EXPECT_FALSE(label->box.contains(disc.center));
    for (const Box& other : boxes) EXPECT_FALSE(label->box.overlaps(other));
    boxes.push_back(label->box);
  }
  EXPECT_GT(boxes.size(), 60U);
}

TEST(Labels, OneAtTheRightEdgeMovesToTheLeft) {
  EXPECT_LT(LabelLayout({400, 300}, {}).place({{390, 150}, 4}, {60, 15}).value().box.high.x, 390);
}

TEST(Labels, KeepOffOtherObjectsWhereTheyCan) {
  const Disc planet{{200, 150}, 40};
  const auto labelBeside = [&](const Disc& other) {
    return LabelLayout({400, 300}, {}, {planet, other}).place(planet, {60, 15}).value().box.center();
  };
  EXPECT_GT(labelBeside({{20, 20}, 15}).x, 200);
  EXPECT_LT(labelBeside({{260, 105}, 15}).x, 200);
  EXPECT_GT(labelBeside({{210, 150}, 500}).x, 200);
}

TEST(Labels, HideBehindPlanetsButNotBeforeOrBesideThem) {
  Scene scene;
  scene.objects = {{.radius = 10}, {.radius = 1}};
  const auto hiddenAt = [&](glm::vec3 position) {
    return behindPlanet(scene, World{scene},
                        std::vector<PlacedObject>{{.position = {0, 0, -100}}, {.position = position}}, 1);
  };
  // At twice the distance the planet's shadow cone is 20.1 wide.
  EXPECT_TRUE(hiddenAt({19.5, 0, -200}));
  EXPECT_FALSE(hiddenAt({20.5, 0, -200}));
  EXPECT_FALSE(hiddenAt({0, 0, -80}));
  EXPECT_FALSE(hiddenAt({0, 0, 200}));
}

TEST(Sighting, ADiscSpansTheSpheresTwoTangents) {
  // With a 90 degree view of 200 pixels, a point at angle t lands 100 tan t from the middle.
  const double angle = std::atan2(3, 4);
  const double spread = std::asin(1 / 5.0);
  const Disc disc = discOf({.fov = 90}, {0, 3, -4}, 1, {300, 200}).value();
  EXPECT_EQ(disc.center.x, 150);
  EXPECT_NEAR(disc.center.y - disc.radius, 100 - 100 * std::tan(angle + spread), 1e-3);
  EXPECT_NEAR(disc.center.y + disc.radius, 100 - 100 * std::tan(angle - spread), 1e-3);
  EXPECT_FALSE(discOf({}, {0, 0, 4}, 1, {300, 200}));
}

TEST(Sighting, TheArrowPointsTheShortWayToWhatIsBehind) {
  EXPECT_EQ(bearingOf({}, {-1, 0, 50}), glm::vec2(-1, 0));
  EXPECT_EQ(bearingOf({}, {0, 1, 50}), glm::vec2(0, -1));
  EXPECT_EQ(glm::length(bearingOf({}, {0, 0, 50})), 1);
}

TEST(ScreenLayout, TheInterfaceFitsAndStaysLegibleFrom360pTo4k) {
  for (const Size size : {Size{640, 360}, {800, 600}, {1280, 720}, {1080, 1920}, {1920, 1080}, {3840, 2160}}) {
    for (const float display : {1.0F, 1.5F, 2.0F}) {
      const ScreenLayout layout = layOut(size, display, true);
      EXPECT_GE(size.x / layout.scale, 848);
      EXPECT_GE(size.y / layout.scale, 480);
      EXPECT_GE(layout.scale, 0.75);
      EXPECT_EQ(layout.viewport().origin.x + layout.viewport().size.x, size.x);
    }
  }
  EXPECT_EQ(layOut({1920, 1080}, 2).scale, 2);
  EXPECT_EQ(layOut({1, 1}, 1, true).viewport().size, Size(1, 1));
}

TEST(Figures, ReadAsAPersonWouldWriteThem) {
  EXPECT_EQ(figure({}, 0.01), "0");
  EXPECT_EQ(figure({}, 3.24), "3.2");
  EXPECT_EQ(figure({}, 999.6), "1,000");
  EXPECT_EQ(figure({}, 1234567), "1,234,567");
  EXPECT_EQ(rateText(0.125), "×1/8");
  EXPECT_EQ(rateText(-4), "−×4");
}

}  // namespace
}  // namespace orrery
