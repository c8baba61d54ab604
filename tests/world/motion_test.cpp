// What moves with scene time: orbits, spin, the hierarchy, routes and lights; and the clock itself.

#include <algorithm>

#include "assets/error.hpp"
#include "world/motion/kepler.hpp"
#include "world/motion/scene_graph.hpp"
#include "world/support.hpp"

namespace orrery {
namespace {

TEST(Kepler, ACircleStartsOnXAndMovesTowardMinusZ) {
  const Orbit orbit{.distance = 10, .period = 40};
  EXPECT_TRUE(isNear(orbitPosition(orbit, 0), {10, 0, 0}, 1e-12));
  EXPECT_TRUE(isNear(orbitPosition(orbit, 10), {0, 0, -10}, 1e-12));
  EXPECT_TRUE(isNear(orbitPosition({.distance = 10, .period = -40}, 10), {0, 0, 10}, 1e-12));
}

// Worked out by bisection, the true anomaly and the textbook's direction cosines, none of which the code uses.
TEST(Kepler, MatchesIndependentPositions) {
  const Orbit tilted{20, 60, 0.3, 25, 40, 70, 10};
  EXPECT_TRUE(isNear(orbitPosition(tilted, 17), {-9.139122289, -4.809071660, 21.131413681}, 1e-8));
  EXPECT_TRUE(isNear(orbitPosition(tilted, -100), {-4.930848748, -6.801381811, 23.177635454}, 1e-8));
  const Orbit comet{100, 50, 0.999, 130, 200, 310, 0};
  EXPECT_TRUE(isNear(orbitPosition(comet, 0.01), {-0.003984365, 1.361388113, -1.214202926}, 1e-8));
}

TEST(Kepler, SolvesItsEquationAtAnyEccentricity) {
  for (const double e : {0.0, 0.01, 0.5, 0.9, 0.999999, 1 - 1e-14}) {
    for (const double mean : {0.0, 1e-12, 1e-6, 0.01, 1.0, -2.5, kPi, -kPi}) {
      const double anomaly = eccentricAnomaly(mean, e);
      EXPECT_NEAR(anomaly - e * std::sin(anomaly), mean, 1e-13) << e;
    }
  }
}

TEST(Kepler, RepeatsExactlyAfterBillionsOfPeriods) {
  const Orbit orbit{20, 60, 0.3, 25, 40, 70, 10};
  EXPECT_TRUE(isNear(orbitPosition(orbit, 17 + 60 * 1e12), orbitPosition(orbit, 17), 1e-12));
}

TEST(Kepler, OrbitPointsStartAtTheBodyAndLieOnItsEllipse) {
  const Orbit orbit{.distance = 10, .period = 40, .eccentricity = 0.6};
  const auto points = orbitPoints(orbit, 3, 64);
  ASSERT_EQ(points.size(), 64U);
  EXPECT_TRUE(isNear(points[0], orbitPosition(orbit, 3), 1e-12));
  EXPECT_GT(glm::dot(points[1] - points[0], orbitPosition(orbit, 3.1) - points[0]), 0);
  // The other focus is at -2 a e.
  for (const auto& point : points) EXPECT_NEAR(glm::length(point) + glm::distance(point, {-12, 0, 0}), 20, 1e-9);
}

TEST(Hierarchy, BodiesTakeTheirParentsPositionAndPartsItsWholeTransform) {
  Scene scene;
  addBody(scene, {.name = "Planet", .position = {100, 0, 0}, .spin = {.period = 40}});
  addBody(scene, {.name = "Moon", .parent = 0, .position = {5, 0, 0}});
  addBody(scene, {.name = "Arm", .kind = ObjectKind::Part, .parent = 0, .position = {5, 0, 0}, .scale = 2});
  addBody(scene, {.name = "Hand", .kind = ObjectKind::Part, .parent = 2, .position = {1, 0, 0}, .scale = 3});
  scene.lights.push_back({.kind = LightKind::Spot, .parent = 3, .position = {0, 1, 0}});
  const World world{scene, {.time = 10, .eye = glm::dvec3{0}}};
  const Frame frame = world.frame();
  // A quarter turn eastward takes +X to -Z, and -Z to -X.
  EXPECT_TRUE(isNear(world.placedObjects()[1].position, {105, 0, 0}, 1e-5));
  EXPECT_TRUE(isNear(world.placedObjects()[2].position, {100, 0, -5}, 1e-5));
  EXPECT_TRUE(isNear(world.placedObjects()[3].position, {100, 0, -7}, 1e-5));
  EXPECT_FLOAT_EQ(world.placedObjects()[3].scale, 6);
  EXPECT_FLOAT_EQ(world.placedObjects()[0].reach, 7);
  EXPECT_TRUE(isNear(frame.lights[0].position, {100, 6, -7}, 1e-5));
  EXPECT_TRUE(isNear(frame.lights[0].direction, {-1, 0, 0}, 1e-6));
}

TEST(Hierarchy, TheSpinAxisLeansAboutXAndStaysPut) {
  Scene scene;
  addBody(scene, {.name = "Planet", .spin = {.period = 40, .tilt = 30}});
  for (const double time : {0.0, 7.0}) {
    EXPECT_TRUE(isNear(World(scene, {.time = time}).placedObjects()[0].rotation[1], {0, std::sqrt(0.75), 0.5}, 1e-6));
  }
}

TEST(Hierarchy, PositionsStaySharpFarFromTheOrigin) {
  Scene scene;
  addBody(scene, {.name = "Pebble", .position = {1e9 + 0.125, 0, -3}});
  EXPECT_TRUE(isNear(World(scene, {.eye = glm::dvec3{1e9, 0, 0}}).placedObjects()[0].position, {0.125, 0, -3}, 1e-6));
}

TEST(Route, IsFlownAtASteadySpeedNoseFirstAndBankedInward) {
  const Route route{.points = {{100, 0, 0}, {70, 0, -30}, {0, 0, -100}, {-140, 0, 0}, {0, 0, 100}}, .period = 60};
  const RoutePath path{route};
  EXPECT_TRUE(isNear(path.position(0), route.points[0], 1e-9));
  EXPECT_TRUE(isNear(path.position(-600), route.points[0], 1e-9));
  const double speed = glm::distance(path.position(0.1), path.position(0));
  double leftward = 0;
  for (int second = 0; second < 60; ++second) {
    const glm::dvec3 step = path.position(second + 0.05) - path.position(second - 0.05);
    EXPECT_NEAR(glm::length(step) / speed, 1, 0.01);
    EXPECT_GT(glm::dot(path.orientation(second) * kForward, glm::normalize(step)), 0.999);
    leftward += (path.orientation(second) * kRight).y / 60;
  }
  EXPECT_GT(leftward, 0.15) << "a route that turns left lifts the right wing";
}

TEST(Lights, APointLightAtABodysCenterIsAStar) {
  Scene scene;
  addBody(scene, {.name = "Fixed", .position = {9, 0, 0}});
  addBody(scene, {.name = "Moving", .orbit = Orbit{.distance = 50}});
  scene.lights = {{.position = {9, 0, 0}},
                  {.parent = 1},
                  {.parent = 1, .position = {0, 2, 0}},
                  {.kind = LightKind::Spot, .parent = 1}};
  const Frame frame = World(scene, {.time = 0.3}).frame();
  EXPECT_EQ(frame.lights[0].star, Selection(ObjectIndex{0}));
  EXPECT_EQ(frame.lights[1].star, Selection(ObjectIndex{1}));
  EXPECT_TRUE(isNothing(frame.lights[2].star));
  EXPECT_TRUE(isNothing(frame.lights[3].star));
}

TEST(Lights, ABlinkingLightFlashesOnceAPeriod) {
  Scene scene;
  scene.lights = {{.intensity = 3, .blink = 2}};
  EXPECT_FLOAT_EQ(World(scene, {.time = 4}).frame().lights[0].radiance.r, 3);
  EXPECT_LT(World(scene, {.time = 5}).frame().lights[0].radiance.r, 0.2);
}

TEST(Clock, FrameKShowsTPlusKOverF) {
  const Scene scene;
  for (const double fps : {60.0, 29.97, 0.5}) {
    World world{scene, {.time = 12.5}};
    for (int k = 1; k <= 3000; ++k) {
      world.advance(1 / fps);
      ASSERT_DOUBLE_EQ(world.frame().time, 12.5 + k / fps);
    }
  }
}

TEST(Clock, PausesSpeedsUpReversesAndJumps) {
  const Scene scene;
  World world{scene};
  world.togglePause();
  run(world, 1);
  EXPECT_EQ(world.time(), 0);
  world.faster();
  world.faster();
  run(world, 1);
  EXPECT_NEAR(world.time(), 4, 1e-12);
  world.reverse();
  world.slower();
  run(world, 1);
  EXPECT_NEAR(world.time(), 2, 1e-12);
  for (int i = 0; i < 20; ++i) world.faster();
  EXPECT_EQ(world.timeRate(), -256);
  EXPECT_FALSE(world.frame().cut);
  world.jumpTo(500);
  EXPECT_EQ(world.frame().time, 500);
  EXPECT_TRUE(world.frame().cut);
}

TEST(Clock, OnlyTheFirstFrameIsACut) {
  World world{defaultScene()};
  EXPECT_TRUE(world.frame().cut);
  world.advance(0.02);
  EXPECT_FALSE(world.frame().cut);
  EXPECT_EQ(world.frame().seconds, 0.02);
}

TEST(Clock, TheWorldIsStillOnlyWhenPausedAndAtRest) {
  World world{defaultScene()};
  run(world, 0.2);
  EXPECT_FALSE(world.still());
  world.togglePause();
  run(world, 0.2);
  EXPECT_TRUE(world.still());
  run(world, 0.2, {.turn = {1, 0, 0}});
  run(world, 0.2);
  EXPECT_FALSE(world.still());
  run(world, 4);
  EXPECT_TRUE(world.still());
  world.selectNext();
  EXPECT_FALSE(world.still());
}

TEST(Names, GoBothWays) {
  Scene scene = sceneWithShip();
  scene.belts.push_back({.name = "Belt", .count = 200});
  const World world{scene};
  EXPECT_EQ(world.nameOf(AsteroidId{0, 123}), "Belt#123");
  EXPECT_EQ(world.find("Belt#123"), Selection(AsteroidId{0, 123}));
  EXPECT_EQ(world.find("Ship"), Selection(ObjectIndex{0}));
  EXPECT_EQ(world.find(""), Selection{});
  for (const char* name : {"Belt#200", "Belt#", "Belt#-1", "Belt#1x", "Belt", "Other#1"}) {
    EXPECT_FALSE(world.find(name)) << name;
  }
  EXPECT_THROW(World(scene, {.target = "Nowhere"}), Error);
}

TEST(Names, NextTargetCyclesPastThePlayerAndParts) {
  Scene scene = sceneWithShip();
  addBody(scene, {.name = "A", .position = {0, 0, -50}});
  addBody(scene, {.name = "Mast", .kind = ObjectKind::Part, .parent = 1});
  addBody(scene, {.name = "B", .position = {0, 0, 50}});
  World world{scene};
  std::string visited;
  for (const int step : {1, 1, 1, -1}) {
    world.selectNext(step);
    visited += world.nameOf(world.selection());
  }
  EXPECT_EQ(visited, "ABAB");
}

/// The gap between a sphere and a body's rings, which are a flat annulus.
double gapToRings(const Object& ringed, const Pose& pose, const glm::dvec3& center, double radius) {
  const glm::dvec3 local = glm::inverse(pose.rotation) * (center - pose.position);
  const double out = std::hypot(local.x, local.z);
  const double nearest = std::clamp(out, ringed.rings->inner * ringed.radius, ringed.rings->outer * ringed.radius);
  return std::hypot(out - nearest, local.y) - radius;
}

TEST(DefaultScene, NoTwoSolidThingsEverMeet) {
  const Scene& scene = defaultScene();
  const SceneGraph graph{scene};
  std::vector<ObjectIndex> things;
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.owner(i) == i && i != scene.player->ship && graph.isSolid(i)) things.push_back(i);
  }
  // Every half second of the first hour, and then scattered moments of a day either way.
  Random random{1};
  for (int sample = 0; sample < 30000; ++sample) {
    const double time = sample < 7200 ? sample / 2.0 : random.between(-1e5, 1e5);
    const std::vector<Pose> poses = graph.poses({.time = time});
    for (const ObjectIndex a : things) {
      const Object& object = scene.objects[a];
      for (const ObjectIndex b : things) {
        if (a == b) continue;
        double gap = glm::distance(poses[a].position, poses[b].position) - graph.reach(a) - graph.reach(b);
        if (object.rings) gap = std::min(gap, gapToRings(object, poses[a], poses[b].position, graph.reach(b)));
        ASSERT_GT(gap, 0) << object.name << " meets " << scene.objects[b].name << " at time " << time;
      }
      // The freighter's route leads through the belt, past the opening view, and the mission is played in it.
      if (object.kind == ObjectKind::Ship || !object.behaviors.empty()) continue;
      for (std::size_t belt = 0; belt < scene.belts.size(); ++belt) {
        const glm::dvec3 offset = poses[a].position - graph.beltCenter(belt, {.time = time});
        bool struck = false;
        graph.asteroids(belt)->forEachWithin(offset, graph.reach(a), time, [&](const Asteroid&) { struck = true; });
        ASSERT_FALSE(struck) << object.name << " meets an asteroid at time " << time;
      }
    }
  }
}

}  // namespace
}  // namespace orrery
