// The cockpit, the second view, what Tab takes first, and scenes of any scale.
#include <algorithm>
#include "world/models.hpp"
#include "world/motion/scene_graph.hpp"
#include "world/support.hpp"

namespace orrery {
namespace {

constexpr ObjectIndex kShip = 0;

bool draws(const Frame& frame, const Selection& subject) {
  return std::ranges::count(frame.items, subject, &DrawItem::subject) > 0;
}

/// In degrees, from the middle of the view.
double offAxis(const Camera& camera, const glm::dvec3& point) {
  const double cosine = glm::dot(camera.orientation * kForward, glm::normalize(point - camera.eye));
  return glm::degrees(std::acos(std::min(1.0, cosine)));
}

Scene sceneWithModeledShip(double radius = 1) {
  Scene scene = sceneWithShip();
  scene.objects[kShip].model = ballModel(6);
  scene.objects[kShip].radius = radius;
  return scene;
}

TEST(Cockpit, TakesThePlaceOfAnyShipAndLeavesTheMiddleOfTheViewClear) {
  for (const auto& [size, fov] : {std::pair{1e-6, 45.0}, {1.0, 30.0}, {500.0, 90.0}}) {
    const double radius = size;
    const Scene scene = sceneWithModeledShip(radius);
    const Frame frame = World{scene, {.mode = CameraMode::Cockpit, .fov = fov}}.frame();
    EXPECT_FALSE(draws(frame, kShip));
    const auto isModel = [](const DrawItem& item) { return std::holds_alternative<ModelShape>(item.shape); };
    ASSERT_EQ(std::ranges::count_if(frame.items, isModel), 1);
    const DrawItem& cockpit = *std::ranges::find_if(frame.items, isModel);
    EXPECT_LT(cockpit.bounds.radius, radius) << "nothing outside can poke into it";
    const auto gapAlong = [&](const glm::dvec3& way) {
      double least = radius;
      for (int step = 1; step < 60; ++step) {
        const glm::dvec3 point = way * (radius * step / 100);
        least =
            std::min(least, proximity(*std::get<ModelShape>(cockpit.shape).model, cockpit.transform, point).distance);
      }
      return least / radius;
    };
    EXPECT_GT(gapAlong(kForward), 0.03);
    EXPECT_LT(gapAlong({0, -0.8 * std::tan(glm::radians(fov) / 2), -1}), 0.01)
        << "the panel is at the bottom of the view";
  }
}

TEST(Cockpit, FliesTheShipAsTheChaseCameraDoesAndLooksAlongItsNose) {
  const Scene scene = sceneWithModeledShip();
  World chased{scene};
  World piloted{scene, {.mode = CameraMode::Cockpit}};
  for (World* world : {&chased, &piloted}) {
    world->advance(0.1, {.look = {20, 5}});
    run(*world, 2, {.move = {0, 0, 1}, .turn = {1, 0.3, 0}, .boost = true});
  }
  const Camera camera = piloted.frame().camera;
  EXPECT_TRUE(isNear(camera.eye, chased.positionOf(kShip), 1e-9));
  EXPECT_TRUE(isNear(camera.orientation * kForward, -glm::dvec3{chased.placedObjects()[kShip].rotation[2]}, 1e-5));
}

TEST(Cockpit, IsEnteredAndLeftByACutAndKeptByTheAutopilot) {
  Scene scene = sceneWithModeledShip();
  addBody(scene, {.name = "Planet", .position = {0, 0, -300}, .radius = 20});
  World world{scene, {.target = "Planet"}};
  for (const CameraMode next : {CameraMode::Chase, CameraMode::Free, CameraMode::Target}) {
    run(world, 0.1);
    ASSERT_TRUE(world.setCameraMode(CameraMode::Cockpit));
    EXPECT_TRUE(world.frame().cut);
    EXPECT_TRUE(isNear(world.frame().camera.eye, world.positionOf(kShip), 0));
    run(world, 0.1);
    world.setCameraMode(next);
    run(world, 1, {}, 60, [&] { ASSERT_TRUE(draws(world.frame(), kShip) && eyeIsClear(scene, world)); });
  }
  world.setCameraMode(CameraMode::Cockpit);
  EXPECT_TRUE(world.goToTarget());
  EXPECT_EQ(world.cameraMode(), CameraMode::Cockpit);
}

TEST(Cockpit, NeedsAShip) {
  Scene scene;
  addBody(scene, {});
  World world{scene, {.mode = CameraMode::Cockpit}};
  EXPECT_EQ(world.cameraMode(), CameraMode::Free);
  EXPECT_FALSE(world.setCameraMode(CameraMode::Cockpit));
}

TEST(SecondView, ShowsWhatTheFirstDoesNot) {
  Scene scene = sceneWithModeledShip();
  const ObjectIndex planet = addBody(scene, {.name = "Planet", .position = {900, 0, 0}, .radius = 20});
  World world{scene};
  EXPECT_LT(world.secondFrame().camera.eye.z, -1) << "ahead of the ship";
  EXPECT_LT(offAxis(world.secondFrame().camera, world.positionOf(kShip)), 0.01);

  world.setCameraMode(CameraMode::Cockpit);
  EXPECT_TRUE(draws(world.secondFrame(), kShip));
  EXPECT_GT(world.secondFrame().camera.eye.z, 1) << "behind it";

  world.select(planet);
  const Frame closeUp = world.secondFrame();
  const DrawItem& item = *std::ranges::find(closeUp.items, Selection{planet}, &DrawItem::subject);
  EXPECT_TRUE(isNear(item.bounds.center, world.positionOf(planet) - closeUp.camera.eye, 1e-3));
  EXPECT_LT(glm::length(item.bounds.center), 100);
  EXPECT_LT(offAxis(closeUp.camera, world.positionOf(planet)), 0.01);
  EXPECT_TRUE(isNear(world.frame().camera.eye, world.positionOf(kShip), 0)) << "the first view stays";
}

TEST(NextTarget, StartsNearestToTheMiddleWithWhatCanBeSeenThere) {
  Scene scene;
  addBody(scene, {.name = "Behind", .position = {0, 0, 50}});
  addBody(scene, {.name = "Hidden", .position = {0, 0, -900}});
  addBody(scene, {.name = "Aside", .position = {40, 0, -50}});
  addBody(scene, {.name = "Planet", .position = {-20, 0, -200}, .radius = 30});
  const auto firstLookingAt = [&](const glm::dvec3& point) {
    World world{scene, {.eye = glm::dvec3{0}, .lookAt = point}};
    world.selectNext();
    return world.nameOf(world.selection());
  };
  EXPECT_EQ(firstLookingAt({0, 0, -1}), "Planet");
  EXPECT_EQ(firstLookingAt({1, 0.2, -1}), "Aside");
  EXPECT_EQ(firstLookingAt({0.1, 0, 1}), "Behind");
}

TEST(Carry, WithNoneTheShipAndTheFreeCameraStayWhileTheirPlanetIsMoved) {
  Scene scene = sceneWithShip();
  const ObjectIndex planet = addBody(scene, {.name = "Planet", .position = {40, 0, 0}, .radius = 9});
  World old{scene};
  run(old, 0.5, {.move = {0, 0, 1}});
  old.setCameraMode(CameraMode::Free);
  Scene edited = scene;
  edited.objects[planet].position.y = 7;
  for (const Carry carry : {Carry::WithBodies, Carry::None}) {
    World world{edited};
    world.continueFrom(old, carry);
    const glm::dvec3 shift{0, carry == Carry::None ? 0 : 7, 0};
    EXPECT_TRUE(isNear(world.positionOf(kShip), old.positionOf(kShip) + shift, 1e-9));
    EXPECT_TRUE(isNear(world.frame().camera.eye, old.frame().camera.eye + shift, 1e-9));
  }
}

TEST(Scale, TheSameFlightComesOutTheSameInAnyUnit) {
  const auto flight = [](double unit) {
    Scene scene = sceneWithModeledShip(unit);
    scene.player = Player{.speed = 40 * unit, .boost = 240 * unit};
    addBody(
        scene,
        {.position = glm::dvec3{2, 0, -30} * unit, .rotation = {0, 30, 0}, .radius = 9 * unit, .model = wallModel()});
    addBody(scene, {.name = "Moon", .orbit = Orbit{.distance = 300 * unit, .period = 200}, .radius = 9 * unit});
    World world{scene, {.target = "Moon"}};
    std::vector<glm::dvec3> eyes;
    const auto note = [&] { eyes.push_back(world.frame().camera.eye / unit); };
    run(world, 3, {.move = {0, 0, 1}}, 4, note);
    world.goToTarget();
    run(world, 12, {}, 4, note);
    world.setCameraMode(CameraMode::Target);
    run(world, 4, {.move = {0, 0, 1}}, 4, note);
    world.startTour();
    run(world, 4, {}, 4, note);
    return eyes;
  };
  // Powers of two, which change no digit of a sum or product.
  const std::vector<glm::dvec3> usual = flight(1);
  for (const double unit : {0x1p-29, 0x1p30}) {
    const std::vector<glm::dvec3> scaled = flight(unit);
    for (std::size_t i = 0; i < usual.size(); ++i) ASSERT_TRUE(isNear(scaled[i], usual[i], 1e-3)) << unit << ", " << i;
  }
}

TEST(Scale, InAstronomicalUnitsTheCameraAndTheAutopilotReachPhobos) {
  const Scene scene = sceneFromFile("tests/data/astronomical-units.toml");
  World world{scene, {.mode = CameraMode::Target, .target = "Phobos"}};
  const Selection phobos = world.selection();
  EXPECT_LT(glm::distance(world.frame().camera.eye, world.positionOf(phobos)), 4 * world.radiusOf(phobos));
  world.goToTarget();
  run(world, 40, {}, 4);
  EXPECT_FALSE(world.autopilotOn());
  EXPECT_LT(glm::distance(world.positionOf(scene.player->ship), world.positionOf(phobos)), 5 * world.radiusOf(phobos));
}

TEST(Scale, TimeRunsFastEnoughToWatchTheSlowestOrbitAndTheShipStaysHome) {
  const Scene scene = sceneFromFile("tests/data/astronomical-units.toml");
  const double neptunesYear = scene.objects[scene.find("Neptune").value()].orbit->period;
  World world{scene};
  const auto fromEarth = [&] {
    return glm::distance(world.positionOf(scene.player->ship), world.positionOf(*world.find("Earth")));
  };
  const double atStart = fromEarth();
  for (int i = 0; i < 60; ++i) world.faster();
  EXPECT_LT(neptunesYear / world.timeRate(), 60);
  EXPECT_GT(neptunesYear / world.timeRate(), 25);
  run(world, 5, {}, 20);
  EXPECT_NEAR(fromEarth(), atStart, 0.1 * atStart);
}

TEST(Scale, TheEndOfAChainOf20000ParentsIsWhereItsLinksAddUpTo) {
  Scene scene;
  for (ObjectIndex i = 0; i < 20'000; ++i) {
    addBody(scene, {.parent = i > 0 ? std::optional{i - 1} : std::nullopt, .position = {3, 0, 0}});
  }
  World world{scene};
  world.advance(0.01);
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i)
    ASSERT_EQ(world.positionOf(i).x, 3.0 * static_cast<double>(i + 1));
  EXPECT_EQ(SceneGraph{scene}.pose(19'999, {}).position.x, 60'000);
}

}  // namespace
}  // namespace orrery
