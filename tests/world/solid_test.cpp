// Models are as solid as their triangles, and the surroundings can change.
#include "world/flight/surroundings.hpp"
#include "world/flight/triangle_tree.hpp"
#include "world/models.hpp"
#include "world/support.hpp"

namespace orrery {
namespace {

constexpr ObjectIndex kShip = 0;
const Controls kAhead{.move = {0, 0, 1}};
const Controls kBoost{.move = {0, 0, 1}, .boost = true};

float shieldOf(const World& world, ObjectIndex ship = kShip) { return world.placedObjects()[ship].shield; }

TEST(TriangleTree, AgreesWithTryingEveryTriangle) {
  const auto model = torusModel(16, 0.25);
  const TriangleTree tree{model};
  const auto distanceAt = [&](const glm::dvec3& point) { return proximity(*model, {}, point).distance; };
  Random random{1};
  int hits = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Move move{random.inCube(), random.inCube()};
    const Proximity start = proximity(*model, {}, move.from);
    ASSERT_NEAR(glm::distance(tree.nearest(move.from, 9).value(), move.from), start.distance, 1e-6);
    ASSERT_EQ(tree.encloses(move.from), start.winding > 0.5);

    const double radius = trial % 2 == 0 ? 0 : random.between(0, start.distance);
    const auto touch = tree.sweep(move, radius);
    if (touch) {
      ASSERT_NEAR(distanceAt(move.at(touch->when)), radius, 1e-6);
      ++hits;
    }
    for (int sample = 0; sample < 20; ++sample) {
      const Proximity before = proximity(*model, {}, move.at((touch ? touch->when : 1) * sample / 20));
      ASSERT_GT(before.distance, radius - 1e-6);
      ASSERT_NEAR(before.winding, start.winding, 0.01) << "it went through";
    }
  }
  EXPECT_GT(hits, 50);
}

TEST(TriangleTree, AMillionTrianglesTakeFewMoreTestsThanAThousand) {
  const auto testsFor = [](int cells) {
    const TriangleTree tree{torusModel(cells, 0.25)};
    Random random{2};
    for (int trial = 0; trial < 30; ++trial) tree.sweep({{0, 0, 0.3}, random.inCube()}, 0.03);
    return tree.tests();
  };
  EXPECT_LT(testsFor(708), 6 * testsFor(23));
}

TEST(Solid, AWallWithNoThicknessStopsTheShipAndTheFreeCameraAtAnyBoostFromEitherSide) {
  for (const double yaw : {0.0, 170.0}) {
    for (const double boost : {240.0, 1e6}) {
      Scene scene = sceneWithShip();
      scene.player->boost = boost;
      addBody(scene, {.position = {0, 0, -100}, .rotation = {0, yaw, 0}, .radius = 1e6, .model = wallModel(7)});
      const glm::dvec3 out = glm::angleAxis(glm::radians(yaw), kUp) * (yaw == 0 ? -kForward : kForward);
      const auto height = [&](const glm::dvec3& point) { return glm::dot(point - glm::dvec3{0, 0, -100}, out); };
      World world{scene};
      run(world, 1.5, kBoost, 20, [&] { ASSERT_GE(height(world.positionOf(kShip)), 1); });
      EXPECT_LT(height(world.positionOf(kShip)), boost < 1000 ? 20 : 2000);

      World flown{scene, {.mode = CameraMode::Free, .eye = {{9, 0, 0}}, .lookAt = {{9, 0, -1}}}};
      run(flown, 2, kBoost, 5, [&] { ASSERT_GT(height(flown.frame().camera.eye), 0); });
      EXPECT_LT(height(flown.frame().camera.eye), 0.5);
    }
  }
}

TEST(Solid, TheShipFliesThroughARingThatItFitsAndNotThroughOneThatItDoesNot) {
  // The hole's radius is 0.6 of the ring's.
  for (const double radius : {1.75, 1.6}) {
    Scene scene = sceneWithShip();
    addBody(scene, {.position = {0, 0, -20}, .radius = radius, .model = torusModel(48, 0.2)});
    World world{scene};
    run(world, 3, kAhead, 30, [&] { ASSERT_TRUE(shipIsClear(scene, world) && eyeIsClear(scene, world)); });
    EXPECT_EQ(world.positionOf(kShip).z<-60, radius> 1.7);
    EXPECT_LT(glm::distance(world.frame().camera.eye, world.positionOf(kShip)), 6) << "the camera is not left behind";
  }
}

TEST(Solid, TheShipFliesBetweenTheStationsSpokesAndMeetsOnlyWhatIsDrawn) {
  Scene scene = sceneFromFile("tests/data/through-the-wheel.toml");
  const ObjectIndex ship = scene.player->ship;
  // The scene's own course leads onto one of the wheel's thin braces.
  World world{scene};
  for (int step = 0; step < 900 && shieldOf(world, ship) == 0; ++step) world.advance(1.0 / 120, kAhead);
  const glm::dvec3 center = world.placedObjects()[ship].position;
  EXPECT_TRUE(isClear(scene, world, center, 0.5));
  EXPECT_FALSE(isClear(scene, world, center, 0.55));

  scene.objects[ship].position = {7.4, 40, 4.3};
  World between{scene};
  run(between, 9, kAhead, 20, [&] { ASSERT_EQ(shieldOf(between, ship), 0); });
  EXPECT_TRUE(isNear(between.positionOf(ship), {7.4, -43.3, 4.3}, 0.1));
}

TEST(Solid, ASpokeThatTurnsIntoTheShipStrikesItAtAnyTimeRate) {
  Scene scene = sceneFromFile("tests/data/through-the-wheel.toml");
  const ObjectIndex ship = scene.player->ship;
  scene.objects[ship].position = {7.4, 3, 4.3};
  scene.objects.back().spin.period = 12;
  for (const int doublings : {0, 4, 8}) {
    World world{scene};
    for (int i = 0; i < doublings; ++i) world.faster();
    float flash = 0;
    run(world, 3, {}, 10, [&] {
      ASSERT_TRUE(shipIsClear(scene, world));
      flash = std::max(flash, shieldOf(world, ship));
    });
    EXPECT_GT(flash, 0.2);
    EXPECT_GT(glm::distance(world.positionOf(ship), {7.4, 3, 4.3}), 0.5);
  }
}

TEST(Solid, APartFollowsItsParentUnlessItSaysOtherwise) {
  for (const bool parent : {false, true}) {
    for (const std::optional<bool> part : {std::optional<bool>{}, {false}, {true}}) {
      Scene scene = sceneWithShip();
      const ObjectIndex post = addBody(scene, {.position = {0, 30, -20}, .solid = parent});
      addBody(scene, {.kind = ObjectKind::Part,
                      .parent = post,
                      .position = {0, -30, 0},
                      .scale = 9,
                      .model = wallModel(),
                      .solid = part});
      World world{scene};
      run(world, 2, kAhead);
      EXPECT_EQ(world.positionOf(kShip).z > -20, part.value_or(parent));
    }
  }
}

TEST(Solid, AClosedModelHoldsAShipThatStartsInItAndNeverClosesAroundOne) {
  Scene scene = sceneWithShip();
  const ObjectIndex ball = addBody(scene, {.position = {0, 3, 0}, .radius = 30, .model = ballModel(12)});
  World caged{scene};
  Random random{4};
  for (int leg = 0; leg < 20; ++leg) {
    run(caged, 0.3, {.move = random.inCube(), .turn = random.inCube(), .boost = true}, 20, [&] {
      ASSERT_LT(glm::distance(caged.positionOf(kShip), {0, 3, 0}), 29);
    });
  }

  // A ship is no reference frame, so the jump in time does not take the player along.
  scene.objects[kShip].position = {100, 0, 0};
  scene.objects[ball].kind = ObjectKind::Ship;
  scene.objects[ball].orbit = Orbit{.distance = 100, .period = 10};
  World passed{scene, {.time = 5}};
  passed.jumpTo(0);
  EXPECT_TRUE(shipIsClear(scene, passed));
  EXPECT_TRUE(eyeIsClear(scene, passed));
}

TEST(Solid, RandomFlyingAmongTheTurningSpokesNeverEndsInsideThem) {
  Scene scene = sceneFromFile("tests/data/through-the-wheel.toml");
  const ObjectIndex ship = scene.player->ship;
  scene.objects.back().spin.period = 20;
  int impacts = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random{seed};
    scene.objects[ship].position = glm::angleAxis(kPi / 2 * seed, kUp) * glm::dvec3{7.4, 3, 4.3};
    World world{scene};
    for (unsigned i = 0; i < seed % 4 * 2; ++i) world.faster();
    for (int leg = 0; leg < 12; ++leg) {
      if (glm::length(world.positionOf(ship)) > 18) world.backToStart();
      run(world, 0.6, {.move = random.inCube(), .turn = random.inCube(), .boost = leg % 3 == 0}, 5, [&] {
        ASSERT_TRUE(shipIsClear(scene, world));
        ASSERT_TRUE(eyeIsClear(scene, world));
        impacts += shieldOf(world, ship) > 0.2;
      });
    }
  }
  EXPECT_GT(impacts, 50) << "the flights must hit things to prove anything";
}

TEST(Solid, TheTargetCameraClosesInOnAModelsTriangles) {
  Scene scene;
  addBody(scene, {.name = "Sign", .radius = 10, .model = wallModel()});
  World world{scene, {.mode = CameraMode::Target, .target = "Sign", .eye = {{0, 0, 30}}}};
  run(world, 8, kAhead);
  EXPECT_TRUE(isNear(world.frame().camera.eye, {0, 0, 1.2}, 0.01));
}

TEST(Solid, TheAutopilotFindsItsWayOutOfABowlWithoutTouchingIt) {
  Scene scene = sceneWithShip();
  const auto bowl = gridModel(16, [](double u, double v) {
    const glm::dvec3 point = Polar{kTurn * u, kPi * (0.65 * v - 0.5)}.offset();
    return glm::dvec3{point.x, point.z, point.y};
  });
  addBody(scene, {.position = {0, 0, 5}, .radius = 25, .model = bowl});
  const ObjectIndex goal = addBody(scene, {.name = "Goal", .position = {0, 0, -400}, .radius = 10});
  World world{scene, {.target = "Goal"}};
  world.goToTarget();
  run(world, 25, {}, 10, [&] { ASSERT_EQ(shieldOf(world), 0); });
  EXPECT_FALSE(world.autopilotOn());
  EXPECT_LT(glm::distance(world.positionOf(kShip), world.positionOf(goal)), 50);
}

TEST(Solid, TheAutopilotReachesWhatStandsWithinAModelsBounds) {
  Scene scene = sceneWithShip();
  addBody(scene, {.position = {0, 0, -100}, .radius = 80, .model = wallModel()});
  const ObjectIndex goal = addBody(scene, {.name = "Goal", .position = {0, 0, -106}, .radius = 3});
  World world{scene, {.target = "Goal"}};
  world.goToTarget();
  run(world, 25, {}, 10, [&] { ASSERT_EQ(shieldOf(world), 0); });
  EXPECT_FALSE(world.autopilotOn());
  EXPECT_LT(world.positionOf(kShip).z, -101) << "on the side from which it shows";
  EXPECT_LT(glm::distance(world.positionOf(kShip), world.positionOf(goal)), 20);
}

/// Along -Z from the player's ship: a ring that is not solid, a wall as a part, and a sphere.
struct Range : testing::Test {
  Scene scene = sceneWithShip();
  ObjectIndex ring =
      addBody(scene, {.position = {0, 0, -10}, .radius = 5, .model = torusModel(24, 0.2), .solid = false});
  ObjectIndex post = addBody(scene, {.position = {0, 9, -20}});
  ObjectIndex wall = addBody(
      scene, {.kind = ObjectKind::Part, .parent = post, .position = {0, -9, 0}, .scale = 5, .model = wallModel()});
  ObjectIndex ball = addBody(scene, {.position = {0, 0, -50}, .radius = 10});
  SceneGraph graph{scene};
  Surroundings around{graph, {}};
  Move shot{{0, 0, 0}, {0, 0, -100}};
};

TEST_F(Range, ARayStopsAtTheFirstSolidThingThatIsStillThere) {
  const Contact first = around.firstHit(shot, 0).value();
  EXPECT_EQ(first.other, Selection{post});
  EXPECT_NEAR(first.when, 0.2, 1e-6);
  EXPECT_TRUE(isNear(first.normal, {0, 0, 1}, 1e-4));

  around.remove(post);
  EXPECT_TRUE(around.isGone(wall));
  EXPECT_EQ(around.bodies().size(), 2U);
  EXPECT_NEAR(around.firstHit(shot, 0).value().when, 0.4, 1e-9);
  around.setDebris({{.from = {0, 0, -31}, .to = {0, 0, -31}, .radius = 1, .debris = 7}});
  EXPECT_EQ(around.firstHit(shot, 0).value().debris, 7U);
  around.restore(post);
  EXPECT_EQ(around.firstHit(shot, 0).value().other, Selection{post});
}

TEST_F(Range, WhatIsNotSolidCanStillBeTouched) {
  EXPECT_FALSE(around.touches(shot, 1, ring));
  EXPECT_TRUE(around.touches({{2.5, 0, 0}, {2.5, 0, -1e4}}, 1, ring));
  EXPECT_TRUE(around.touches(shot, 1, post)) << "by its part";
}

TEST_F(Range, AThingThatIsMovedTakesItsPartsAlongAndIsSweptOnItsWay) {
  around.move(post, {.position = {0, 9, 20}});
  around.advanceTo(0);
  EXPECT_TRUE(isNear(around.position(wall), {0, 0, 20}, 1e-12));
  EXPECT_TRUE(isNear(graph.poses(around.now())[wall].position, {0, 0, 20}, 1e-12));
  EXPECT_NEAR(around.firstHit({}, 2).value().when, 0.45, 1e-6);
  around.release(post);
  around.advanceTo(0);
  EXPECT_TRUE(isNear(around.position(post), {0, 9, -20}, 0));
}

TEST(Solid, ARayMeetsAnAsteroidUntilItIsRemoved) {
  Scene scene;
  scene.belts.push_back({.count = 50, .distance = 500});
  const SceneGraph graph{scene};
  Surroundings around{graph, {}};
  const Selection asteroid = AsteroidId{0, 7};
  const Move shot{around.position(asteroid) + 300.0 * kUp, around.position(asteroid) - 300.0 * kUp};
  EXPECT_EQ(around.firstHit(shot, 0).value().other, asteroid);
  around.remove(asteroid);
  EXPECT_FALSE(around.firstHit(shot, 0));
}

}  // namespace
}  // namespace orrery
