// The smear that joins motion blur's copies.
#include "studio.hpp"

namespace orrery::test {
namespace {

class Smear : public GlTest {
 protected:
  /// Two frames at 15 a second, between which `move` changes the frame. Gives the second.
  static Picture secondFrame(Studio& studio, bool smear, const std::function<void()>& move) {
    studio.settings.set(Switch::MotionBlur, true);
    studio.settings.set(Switch::Smear, smear);
    studio.lookAtCards();
    studio.frame.cut = true;
    studio.draw();
    move();
    studio.frame.cut = false;
    studio.frame.seconds = 1.0 / 15;
    return studio.draw();
  }

  static double darkestBetween(const Picture& picture, int from, int to, int row) {
    double darkest = 1;
    for (int x = from; x <= to; ++x) darkest = std::min(darkest, picture[{x, row}].g);
    return darkest;
  }
};

TEST_F(Smear, JoinsTheCopiesOfAFastThingAndKeepsItsLight) {
  Studio studio(ball({-40, 0, 0}, 5, glowing(Rgb(1))), {192, 64});
  const auto move = [&] { studio.frame.items[0].transform.position.x = studio.frame.items[0].bounds.center.x = 30; };
  const Picture dotted = secondFrame(studio, false, move);
  const Picture joined = secondFrame(studio, true, move);
  EXPECT_EQ(darkestBetween(dotted, 56, 126, 32), 0);
  // Each point of the way saw the ball for 10 / 70 of the frame, which has a share of 1 - 0.85^4.
  EXPECT_GT(darkestBetween(joined, 56, 124, 32), 0.5 * 10 / 70 * (1 - std::pow(0.85, 4)));
  EXPECT_NEAR(joined.sum().g / dotted.sum().g, 1, 0.2);
  EXPECT_EQ(joined.crop({0, 0}, {192, 20}).sum().g + joined.crop({140, 0}, {52, 64}).sum().g, 0);
}

TEST_F(Smear, StreaksTheSkyAsTheCameraTurnsButLeavesWhatTurnsWithItSharp) {
  const std::string checks =
      imageFile({8, 8}, [](glm::dvec2 at) { return Pixel(static_cast<int>(at.x * 8) % 2 * 255, 0, 0, 255); });
  Studio studio("ambient = [1, 1, 1]\n" + ball({0, 2000, -99000}, 400, glowing({0, 1, 0})) +
                    quad({.center = {0, -10, 0}, .right = {20, 0, 0}, .up = {0, 15, 0}}, "texture = " + checks),
                {192, 64});
  studio.lookAtCards();
  const Picture still = studio.draw();
  const Picture turned = secondFrame(studio, true, [&] {
    const glm::dquat turn = glm::angleAxis(0.05, kUp);
    studio.frame.camera.orientation = turn * studio.frame.camera.orientation;
    DrawItem& ship = studio.frame.items[1];
    ship.transform.rotation = glm::mat3_cast(glm::quat(turn));
    ship.transform.position = ship.bounds.center = glm::quat(turn) * ship.bounds.center;
  });
  EXPECT_GT(darkestBetween(turned, 96, 144, 12), 0.02);
  EXPECT_TRUE(shows(turned.crop({76, 27}, {40, 30}), still.crop({76, 27}, {40, 30})));
}

TEST_F(Smear, ChangesNothingThatStandsStill) {
  Studio studio(card({-9, -9}, {4, 7}, {1, 0.5, 0.2}), {63, 61});
  EXPECT_TRUE(shows(secondFrame(studio, true, [] {}), secondFrame(studio, false, [] {}), 0.1));
}

}  // namespace

}  // namespace orrery::test
