#include <fmt/format.h>

#include "game/behavior.hpp"
#include "game/support.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

using testing::HasSubstr;

/// A behavior from outside the project, as a student would add: when shot, it drops the thing that it names.
struct Drops : Behavior {
  std::string name;

  bool read(Table& table, RuleReader& /*rules*/) { return table.read("drops", name); }
  void onStep(Thing& self, double seconds) const override { self.remember("age", self.number("age") + seconds); }
  void onHit(Thing& self) const override {
    Thing loot = self.find(name).value();
    loot.spawn();
    loot.moveTo(self.position() + glm::dvec3{0, 5, 0}, self.rotation());
    self.post(fmt::format("Dropped after {:.1f} s", self.number("age")));
  }
};

const RegisterBehavior<Drops> kRegistered;

std::string gold(const std::string& name, double z, const std::string& pickup = "") {
  return fmt::format("[[body]]\nname = '{}'\nposition = [0, 0, {}]\ncounter = 'gold'\npickup = {{ {} }}\n", name, z,
                     pickup);
}

TEST(WhenNear, ReplacesOnlyTheKeysItGivesAndOnlyWhileThePlayerIsNear) {
  const Scene scene = sceneWithPlayer(R"([[body]]
    name = "Craft"
    position = [10, 0, -60]
    color = [0, 0, 1]
    emissive = [0, 2, 0]
    when_near = { distance = 20, color = [1, 1, 1], message = "Halt {0} %s" })");
  World world{scene};
  int nearFrames = 0;
  run(world, 4, kAhead, 60, [&] {
    const bool isNear = glm::distance(world.positionOf(*world.find("Ship")), {10, 0, -60}) <= 20;
    nearFrames += isNear ? 1 : 0;
    EXPECT_EQ(drawnAs(world, "Craft")->color, isNear ? Color(1) : Color(0, 0, 1));
    EXPECT_EQ(drawnAs(world, "Craft")->emissive, Color(0, 2, 0));
    EXPECT_EQ(world.game().message().text, nearFrames > 0 ? "Halt {0} %s" : "");
  });
  EXPECT_GT(nearFrames, 30);
  EXPECT_EQ(drawnAs(world, "Craft")->color, Color(0, 0, 1));
}

TEST(WhenNear, ShowsInTheFirstFrame) {
  const Scene scene = sceneWithPlayer("[[body]]\nname = 'A'\nposition = [0, 0, -9]\nwhen_near = { opacity = 0.5 }");
  EXPECT_EQ(drawnAs(World{scene}, "A")->opacity, 0.5F);
}

TEST(Pickup, GoesWithItsPartsAndLightsAndDoesNotSlowTheShip) {
  const Scene scene = sceneWithPlayer(gold("A", -30) + "[[light]]\nparent = 'A'\n[[part]]\nparent = 'A'\n" +
                                      "model = '../models/engine_ring.obj'");
  const Scene empty = sceneWithPlayer("");
  World world{scene};
  World alone{empty};
  world.select(*world.find("A"));
  EXPECT_EQ(world.frame().lights.size(), 1U);
  run(world, 2, kAhead);
  run(alone, 2, kAhead);
  EXPECT_EQ(counted(world, "gold"), 1U);
  EXPECT_FALSE(drawnAs(world, "A"));
  EXPECT_TRUE(world.frame().lights.empty());
  EXPECT_TRUE(isNothing(world.selection()));
  EXPECT_DOUBLE_EQ(world.speed(), alone.speed());
}

TEST(Pickup, AThousandAreEachCollectedOnceAtAnyBoost) {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += gold(fmt::format("G{}", i), -10 - 5 * i, "boost = 20000");
  const Scene scene = sceneWithPlayer(text);
  World world{scene};
  run(world, 1.5, {.move = {0, 0, 1}, .boost = true}, 10);
  EXPECT_EQ(counted(world, "gold"), 1000U);
}

TEST(Pickup, ARewardForSecondsGivesWayToOneThatLasts) {
  const Scene scene = sceneWithPlayer(gold("A", -10, "color = [1, 1, 0], speed = 50") +
                                      gold("B", -20, "color = [1, 0, 0], speed = 90, seconds = 5"));
  World world{scene};
  run(world, 5, kAhead);
  EXPECT_NEAR(world.speed(), 90, 1);
  EXPECT_EQ(drawnAs(world, "Ship")->color, Color(1, 0, 0));
  run(world, 5, kAhead);
  EXPECT_NEAR(world.speed(), 50, 1);
  EXPECT_EQ(drawnAs(world, "Ship")->color, Color(1, 1, 0));
}

TEST(Gate, CountsTheShipThatFliesThroughAndNotOneThatFliesBy) {
  for (const double aside : {0.0, 5.0, 15.0}) {
    const Scene scene = sceneWithPlayer(fmt::format(
        "[[body]]\nmodel = '../models/gate.obj'\nradius = 12\nposition = [{}, 0, -200]\ncounter = 'n'\ngate = {{}}",
        aside));
    World world{scene};
    run(world, 3, {.move = {0, 0, 1}, .boost = true});
    EXPECT_EQ(counted(world, "n"), aside < 12 ? 1U : 0U) << aside;
  }
}

TEST(Appears, WaitsForThePlayerAndItsCounter) {
  const Scene scene =
      sceneWithPlayer(gold("A", -20) + "appears = {}\n" + gold("B", -500) + "appears = { counter = 'gold' }");
  World world{scene};
  run(world, 1);
  EXPECT_FALSE(isThere(world, "A"));
  world.selectNext();
  EXPECT_TRUE(isNothing(world.selection()));
  run(world, 0.1, kAhead);
  EXPECT_TRUE(isThere(world, "A"));
  EXPECT_FALSE(isThere(world, "B"));
  run(world, 2, kAhead);
  EXPECT_FALSE(isThere(world, "A"));
  EXPECT_TRUE(drawnAs(world, "B"));
}

TEST(Flee, LeavesWhenThePlayerIsNearAndReturnsAfterward) {
  const Scene scene = sceneWithPlayer("[[body]]\nname = 'D'\nposition = [0, 0, -20]\nflee = { distance = 50 }");
  World world{scene};
  run(world, 2);
  EXPECT_LT(world.positionOf(*world.find("D")).z, -40);
  run(world, 70, {.move = {0, 0, -1}}, 10);
  EXPECT_TRUE(isNear(world.positionOf(*world.find("D")), {0, 0, -20}, 1e-9));
}

TEST(Flee, DoesNotHideInAPlanet) {
  const Scene scene = sceneWithPlayer(
      "[[body]]\nradius = 20\nposition = [0, 0, -50]\n[[body]]\nname = 'D'\nposition = [0, 0, -20]\nflee = {}");
  World world{scene};
  double least = 1e9;
  run(world, 5, {}, 60, [&] { least = std::min(least, glm::distance(world.positionOf(ObjectIndex{1}), {0, 0, -50})); });
  EXPECT_NEAR(least, 21, 0.1);
}

TEST(OwnBehavior, SpawnsMovesAndPostsAlikeAtAnyFrameRate) {
  const Scene scene = sceneWithPlayer("[[body]]\nposition = [0, 0, -33]\ndrops = 'Loot'\n" + gold("Loot", 0) +
                                      "appears = { spawned = true }");
  for (const double fps : {10.0, 170.0}) {
    World world{scene};
    run(world, 1, {}, fps);
    EXPECT_FALSE(isThere(world, "Loot"));
    run(world, 0.1, kFire, fps);
    run(world, 0.5, {}, fps);
    EXPECT_TRUE(isThere(world, "Loot"));
    EXPECT_TRUE(isNear(world.positionOf(*world.find("Loot")), {0, 5, -33}, 1e-9));
    EXPECT_EQ(world.game().message().text, "Dropped after 1.2 s");
  }
}

TEST(Goals, APlaceCountsOnlyInItsTurnAndSlowlyEnough) {
  const Scene scene = sceneWithPlayer(gold("A", -50) + R"(
    [[body]]
    name = "Base"
    position = [4, 0, 0]
    [[goal]]
    text = "Fetch"
    counter = "gold"
    [[goal]]
    text = "Return"
    reach = "Base"
    distance = 10
    slower_than = 15
    reward = { color = [0, 1, 0] })");
  World world{scene};
  const auto mission = [&] { return world.game().mission(); };
  run(world, 2, kAhead);
  EXPECT_TRUE(mission().done(0));
  EXPECT_EQ(world.goalTarget(), world.find("Base"));
  run(world, 4, {.move = {0, 0, -1}});
  ASSERT_GT(world.positionOf(*world.find("Ship")).z, 20);
  EXPECT_FALSE(mission().done(1));
  run(world, 12, {.move = {0, 0, 0.25}});
  EXPECT_TRUE(mission().done(1));
  EXPECT_EQ(drawnAs(world, "Ship")->color, Color(0, 1, 0));
  const double finish = mission().seconds();
  run(world, 1);
  EXPECT_EQ(mission().seconds(), finish);
}

TEST(Progress, SurvivesAReloadAndBackToStartButNotARestart) {
  const std::string rest = gold("A", -10, "color = [1, 0, 0]") + gold("B", -900) +
                           "[[body]]\nname = 'T'\nposition = [0, 0, -150]\nhealth = 2\n";
  const Scene scene = sceneWithPlayer(rest);
  const Scene edited = sceneWithPlayer(gold("New", -800) + rest);
  World old{scene};
  run(old, 0.1, kFire);
  run(old, 1.5, kAhead);

  World world{edited};
  world.continueFrom(old);
  world.backToStart();
  EXPECT_EQ(counted(world, "gold"), 1U);
  EXPECT_FALSE(isThere(world, "A"));
  EXPECT_TRUE(isThere(world, "New") && isThere(world, "B") && isThere(world, "T"));
  EXPECT_EQ(drawnAs(world, "Ship")->color, Color(1, 0, 0));
  run(world, 0.1, kFire);
  run(world, 1.5);
  EXPECT_FALSE(isThere(world, "T"));

  world.restartMission();
  EXPECT_EQ(counted(world, "gold"), 0U);
  EXPECT_TRUE(isThere(world, "A") && isThere(world, "T"));
  EXPECT_EQ(drawnAs(world, "Ship")->color, Color(1));
}

TEST(LaterLooks, AreInTheCatalogAndAmongTheScenesFiles) {
  const Scene scene = sceneWithPlayer(gold("A", -90, "texture = '../textures/ice.jpg'") + R"(
    appears = {}
    texture = "../textures/moon.jpg"
    when_near = { texture = "../textures/lava.jpg" }
    [[goal]]
    text = "x"
    counter = "gold"
    reward = { texture = "../textures/star.jpg" })");
  std::set<std::string> drawn;
  std::set<std::string> files;
  for (const DrawItem& item : World{scene}.catalog().items) drawn.insert(toText(item.material.texture.stem()));
  for (const Path& file : filesOf(scene)) files.insert(toText(file.stem()));
  EXPECT_THAT(drawn, testing::IsSupersetOf({"ice", "moon", "lava", "star"}));
  EXPECT_THAT(files, testing::IsSupersetOf({"ice", "moon", "lava", "star"}));
}

TEST(Rules, MistakesNameTheirKeyAndCause) {
  const std::string goal = gold("A", -9) + "[[goal]]\ntext = 'x'\n";
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {goal + "counter = 'glod'", "test.toml:8:11: goal.counter: no body or ship has the counter 'glod'"},
           {goal + "reach = 'B'", "no body, ship or part is named 'B'"},
           {goal + "reach = 'Ship'", "the player's own ship"},
           {goal + "reach = 'A'\ncounter = 'gold'", "not both"},
           {goal + "counter = 'gold'\ncount = 0", "goal.count"},
           {goal, "goal.counter: this key is needed"},
           {gold("A", -9, "sped = 3"), "unknown key 'body.pickup.sped'"},
           {gold("A", -9, "texture = 'none.png'"), "was not found"},
           {"[[body]]\nhealth = 1.5", "whole number"},
           {"[[body]]\nappears = { counter = 'x' }", "no body or ship has the counter 'x'"},
           {"[[ship]]\nplayer = true\nhealth = 2", "takes no behavior"}}) {
    EXPECT_THAT([&text = text] { sceneWithPlayer(text); }, testing::ThrowsMessage<Error>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace orrery
