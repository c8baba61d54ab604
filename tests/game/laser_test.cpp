#include <fmt/format.h>

#include "game/support.hpp"

namespace orrery {
namespace {

std::string target(const std::string& name, double z, const std::string& keys) {
  return fmt::format("[[body]]\nname = '{}'\nposition = [0, 0, {}]\n{}\n", name, z, keys);
}

void shootOnce(World& world) {
  run(world, 0.1, kFire);
  run(world, 1.6);
}

TEST(Laser, TakesAsManyHitsAsTheHealthAtTwoHundredRadii) {
  const Scene scene = sceneWithPlayer(target("T", -205, "health = 3\ncounter = 'kills'"));
  World world{scene};
  for (int shot = 0; shot < 3; ++shot) {
    EXPECT_TRUE(isThere(world, "T"));
    shootOnce(world);
  }
  EXPECT_FALSE(isThere(world, "T"));
  EXPECT_EQ(counted(world, "kills"), 1U);
}

TEST(Laser, StopsAtTheFirstSolidThingHoweverSmallOrNearAtAnyFrameRate) {
  for (const double fps : {1.0, 7.0, 144.0}) {
    for (const double z : {-1.2, -50.3}) {
      const Scene scene = sceneWithPlayer(target("Ghost", -20, "solid = false") + target("Behind", -60, "health = 1") +
                                          target("Speck", z, "radius = 0.01\nhealth = 8"));
      World world{scene};
      // Five bolts a second, at most.
      run(world, 1, kFire, fps);
      run(world, 2, {}, fps);
      EXPECT_TRUE(isThere(world, "Speck") && isThere(world, "Behind")) << fps;
      run(world, 3, kFire, fps);
      EXPECT_FALSE(isThere(world, "Speck") || isThere(world, "Behind")) << fps;
    }
  }
}

TEST(Laser, PassesThroughAGatesHoleAndStrikesAPickupWithHealth) {
  const Scene scene = sceneWithPlayer(target("Ring", -20, "model = '../models/gate.obj'\nradius = 5\nhealth = 1") +
                                      target("Crate", -40, "pickup = {}\nhealth = 1"));
  World world{scene};
  shootOnce(world);
  EXPECT_TRUE(isThere(world, "Ring"));
  EXPECT_FALSE(isThere(world, "Crate"));
}

TEST(Laser, ABoltGlowsAndCarriesALightAndKeepsAPausedWorldAwake) {
  const Scene scene = sceneWithPlayer("");
  World world{scene};
  world.togglePause();
  run(world, 0.2, kFire);
  run(world, 0.3);
  const Frame frame = world.frame();
  ASSERT_EQ(frame.lights.size(), 1U);
  EXPECT_TRUE(isNear(glm::dvec3{frame.lights[0].position} + frame.camera.eye, {0, 0, -80}, 0.01));
  EXPECT_FALSE(particlesOf(frame).empty());
  EXPECT_FALSE(world.still());
  run(world, 2);
  EXPECT_TRUE(world.frame().lights.empty());
  EXPECT_TRUE(world.still());
}

/// A belt far to one side, and the ship just above one of its asteroids, looking down at it.
Scene sceneOverAsteroid(std::uint32_t count, double size) {
  Scene scene = sceneWithPlayer(
      fmt::format("[[belt]]\nname = 'B'\ncount = {0}\ndistance = 90000\nwidth = 9000\nthickness = 0\nsize = [{1}, {1}]",
                  count, size));
  const glm::dvec3 place = World{scene}.positionOf(AsteroidId{0, count - 1});
  scene.objects[0].position = place + glm::dvec3{0, 30, 0};
  scene.objects[0].rotation = {-90, 0, 0};
  return scene;
}

TEST(Asteroids, ASmallOneAmongAMillionBurstsAndIsGone) {
  const Scene scene = sceneOverAsteroid(1'000'000, 0.3);
  World world{scene};
  world.togglePause();
  world.select(*world.find("B#999999"));
  run(world, 0.1, kFire);
  run(world, 0.2);
  EXPECT_FALSE(isThere(world, "B#999999"));
  EXPECT_TRUE(isNothing(world.selection()));
  EXPECT_TRUE(world.game().fragments().empty());

  int chips = 0;
  for (const DrawItem& item : world.frame().items) {
    if (const auto* belt = std::get_if<BeltShape>(&item.shape)) {
      EXPECT_THAT(belt->destroyed, testing::ElementsAre(999'999U));
    }
    chips += std::holds_alternative<ModelShape>(item.shape) && isNothing(item.subject) ? 1 : 0;
  }
  EXPECT_GT(chips, 0);
}

TEST(Asteroids, ALargeOneSplitsIntoFragmentsThatCanBeShotInTurn) {
  const Scene scene = sceneOverAsteroid(100, 6);
  World world{scene};
  world.togglePause();
  run(world, 0.1, kFire);
  run(world, 0.1);
  ASSERT_EQ(world.game().fragments().size(), 3U);
  for (const Fragment& fragment : world.game().fragments()) EXPECT_LT(fragment.radius(), 4);
  run(world, 10);

  // The same game, with the ship above a fragment.
  Scene moved = scene;
  moved.objects[0].position += world.game().fragments()[0].offset;
  World next{moved};
  next.continueFrom(world);
  next.backToStart();
  shootOnce(next);
  EXPECT_EQ(next.game().fragments().size(), 5U);
  EXPECT_FALSE(isThere(next, "B#99"));
  run(next, Fragment::kSeconds, {}, 4);
  EXPECT_TRUE(next.game().fragments().empty());
}

}  // namespace
}  // namespace orrery
