#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "world/support.hpp"

namespace orrery {
namespace {

constexpr double kTurn = glm::two_pi<double>();

std::vector<Asteroid> everyAsteroid(const Belt& belt, double time) {
  const AsteroidField field(belt);
  std::vector<Asteroid> asteroids;
  for (std::uint32_t index = 0; index < belt.count; ++index) asteroids.push_back(field.asteroid(index, time));
  return asteroids;
}

/// The asteroid's distance from the belt's axis, its height above the belt's plane, and its angle from +X toward -Z.
glm::dvec3 cylindrical(const Belt& belt, const Asteroid& asteroid) {
  const glm::dvec3 level = glm::angleAxis(-glm::radians(belt.tilt), glm::dvec3(1, 0, 0)) * asteroid.position;
  return {std::hypot(level.x, level.z), level.y, std::atan2(-level.z, level.x)};
}

template <class Test>
double shareOf(const std::vector<Asteroid>& asteroids, const Test& test) {
  return static_cast<double>(std::ranges::count_if(asteroids, test)) / static_cast<double>(asteroids.size());
}

class AnyBelt : public testing::TestWithParam<Belt> {};

TEST_P(AnyBelt, HoldsEachAsteroidOnceWithinItsBounds) {
  const Belt& belt = GetParam();
  const AsteroidField field(belt);
  for (const double time : {0.0, -123.4, 1e7}) {
    std::vector<int> visits(belt.count);
    field.forEachWithin({0, 0, 0}, 1e6, time, [&](const Asteroid& asteroid) { ++visits.at(asteroid.index); });
    EXPECT_EQ(std::ranges::count(visits, 1), belt.count);

    for (const Asteroid& asteroid : everyAsteroid(belt, time)) {
      const glm::dvec3 place = cylindrical(belt, asteroid);
      ASSERT_NEAR(place.x, belt.distance, belt.width / 2 + 1e-6);
      ASSERT_NEAR(place.y, 0, belt.thickness / 2 + 1e-6);
      ASSERT_GE(asteroid.radius, belt.size.x * (1 - 1e-6));
      ASSERT_LE(asteroid.radius, belt.size.y * (1 + 1e-6));
      ASSERT_LE(glm::length(asteroid.position) + asteroid.radius, field.reach() + 1e-6);
    }
  }
}

TEST_P(AnyBelt, FindsTheAsteroidsThatASearchOfAllOfThemFinds) {
  const Belt& belt = GetParam();
  const AsteroidField field(belt);
  Random random(7);
  std::size_t total = 0;
  for (const double time : {0.0, 4321.5, -1e6}) {
    const std::vector<Asteroid> asteroids = everyAsteroid(belt, time);
    for (int query = 0; query < 150; ++query) {
      const double radius = query % 10 == 0 ? 0 : std::pow(10, random.between(-1, 2.4));
      const glm::dvec3 center =
          asteroids[random.below(asteroids.size())].position + (radius + belt.size.y) * random.inCube();
      std::vector<std::uint32_t> expected;
      for (const Asteroid& asteroid : asteroids) {
        if (glm::distance(asteroid.position, center) <= radius + asteroid.radius) expected.push_back(asteroid.index);
      }
      std::vector<std::uint32_t> found;
      field.forEachWithin(center, radius, time, [&](const Asteroid& asteroid) {
        found.push_back(asteroid.index);
        EXPECT_LT(glm::distance(asteroid.position, asteroids[asteroid.index].position), 1e-9);
      });
      std::ranges::sort(found);
      ASSERT_EQ(found, expected) << "query " << query << " at time " << time;
      total += found.size();
    }
  }
  EXPECT_GT(total, 100U);
}

TEST_P(AnyBelt, TurnsAtThePaceOfKeplersThirdLaw) {
  const Belt& belt = GetParam();
  const std::vector<Asteroid> before = everyAsteroid(belt, 50);
  const std::vector<Asteroid> after = everyAsteroid(belt, 51);
  for (std::uint32_t index = 0; index < belt.count; ++index) {
    const glm::dvec3 from = cylindrical(belt, before[index]);
    const glm::dvec3 to = cylindrical(belt, after[index]);
    ASSERT_NEAR(to.x, from.x, 1e-9);
    ASSERT_NEAR(to.y, from.y, 1e-9);
    if (from.x < belt.distance / 10) continue;  // These turn more than half a turn in the second, or are held back.

    // A ring turns rigidly, so an asteroid has the period of a distance close to its own.
    // A taper widens the outer rings.
    const double period = kTurn / std::remainder(to.z - from.z, kTurn);
    ASSERT_GT(period / belt.period, 0);
    const double keplerDistance = belt.distance * std::pow(period / belt.period, 2.0 / 3);
    ASSERT_NEAR(keplerDistance, from.x, belt.width * (belt.count < 100 ? 0.5 : 0.1 * (1 + belt.taper)) + 1e-6);
  }
}

INSTANTIATE_TEST_SUITE_P(
    , AnyBelt,
    testing::Values(Belt{.name = "Plain", .count = 20000}, Belt{.name = "OneAsteroid", .count = 1},
                    Belt{.name = "SevenAsteroids", .count = 7}, Belt{.name = "NoWidth", .width = 0},
                    Belt{.name = "NoThickness", .thickness = 0}, Belt{.name = "Circle", .width = 0, .thickness = 0},
                    Belt{.name = "OneSize", .size = {0.3, 0.3}},
                    Belt{.name = "OneSizeWithFalloff", .size = {0.3, 0.3}, .sizeFalloff = 1},
                    Belt{.name = "Backward", .period = -200}, Belt{.name = "Tilted", .count = 5000, .tilt = 35},
                    Belt{.name = "Disc", .count = 5000, .width = 200},
                    Belt{.name = "Tapered", .count = 20000, .thickness = 30, .taper = 1},
                    Belt{.name = "DustToBoulders", .count = 20000, .size = {0.01, 8}, .sizeFalloff = 1.5}),
    [](const auto& belt) { return belt.param.name; });

TEST(AsteroidField, NumberOfAsteroidsGoesAsAPowerOfSize) {
  for (const double falloff : {-2.0, 0.0, 1.0, 2.0, 3.5}) {
    const std::vector<Asteroid> asteroids =
        everyAsteroid({.count = 50000, .size = {0.1, 2}, .sizeFalloff = falloff}, 0);
    const auto integral = [&](double size) { return falloff == 1 ? std::log(size) : std::pow(size, 1 - falloff); };
    for (const double size : {0.11, 0.15, 0.3, 0.7, 1.2, 1.8}) {
      const double expected = (integral(size) - integral(0.1)) / (integral(2) - integral(0.1));
      // The law is drawn as straight pieces.
      EXPECT_NEAR(shareOf(asteroids, [&](const Asteroid& asteroid) { return asteroid.radius < size; }), expected, 0.025)
          << "falloff " << falloff << ", size " << size;
    }
  }
}

TEST(AsteroidField, FillsTheBeltEvenlyUnlessItTapers) {
  Belt belt{.count = 50000};
  const auto shareInMiddleHalf = [&](int axis, double middle, double extent) {
    return shareOf(everyAsteroid(belt, 1000), [&](const Asteroid& asteroid) {
      return std::abs(cylindrical(belt, asteroid)[axis] - middle) < extent / 4;
    });
  };
  EXPECT_NEAR(shareInMiddleHalf(0, belt.distance, belt.width), 0.5, 0.01);
  EXPECT_NEAR(shareInMiddleHalf(1, 0, belt.thickness), 0.5, 0.01);
  EXPECT_NEAR(shareInMiddleHalf(2, 1, kTurn), 0.5, 0.01);
  belt.taper = 1;
  EXPECT_GT(shareInMiddleHalf(0, belt.distance, belt.width), 0.7);
  EXPECT_GT(shareInMiddleHalf(1, 0, belt.thickness), 0.7);
}

TEST(AsteroidField, SeedAloneDecidesTheAsteroids) {
  const auto place = [](std::uint32_t seed) { return AsteroidField({.seed = seed}).asteroid(500, 3).position; };
  EXPECT_EQ(place(1), place(1));
  EXPECT_GT(glm::distance(place(1), place(2)), 0.01);
}

TEST(AsteroidField, AsteroidsTumbleSmoothlyEvenLate) {
  const AsteroidField field({});
  for (const double time : {0.0, 1e8}) {
    for (std::uint32_t index = 0; index < 1000; index += 37) {
      const Asteroid asteroid = field.asteroid(index, time);
      const auto turned = [&](double from) {
        return angleBetween(glm::dquat(field.tumble(asteroid, from)), glm::dquat(field.tumble(asteroid, from + 0.5)));
      };
      EXPECT_GT(turned(time), 1);
      EXPECT_NEAR(turned(time), turned(time + 0.5), 0.1);
    }
  }
}

}  // namespace
}  // namespace orrery
