// Eclipses, rings, shadow maps, clouds and air.

#include <algorithm>
#include <cmath>

#include "studio.hpp"

namespace orrery::test {
namespace {

struct Globe {
  Vec center;
  double radius;
};

/// The share of a light's disc that a point sees past a sphere, by tracing rays to points spread over the disc.
double shareSeen(const Vec& point, const Globe& light, const Globe& blocker) {
  constexpr int kRays = 1500;
  constexpr double kGoldenAngle = 2.399963229728653;
  const Vec axis = glm::normalize(light.center - point);
  const Vec across = glm::normalize(glm::cross(axis, Vec(1, 0, 0)));
  double seen = 0;
  for (int i = 0; i < kRays; ++i) {
    const Vec spoke = std::cos(i * kGoldenAngle) * across + std::sin(i * kGoldenAngle) * glm::cross(axis, across);
    const Vec aim = light.center + light.radius * std::sqrt((i + 0.5) / kRays) * spoke;
    const Ray ray{point, glm::normalize(aim - point)};
    seen += ray.miss(blocker.center) > blocker.radius || glm::dot(blocker.center - point, axis) < 0;
  }
  return seen / kRays;
}

std::string star(const Globe& globe) {
  return ball(globe.center, globe.radius, "name = 'Star'") + "[[light]]\nparent = 'Star'\n";
}

/// Compares a picture with the same one without shadows. Some pixels must be lit, and some dimmed to under `darkest`.
void expectShadow(Studio& studio, const std::function<std::optional<double>(const Ray&)>& shareLit,
                  double darkest = 0.05) {
  const Picture shadowed = studio.draw();
  int lit = 0;
  int dark = 0;
  double worst = 0;
  At worstPixel(0);
  studio.drawWith(Switch::Shadows, false).forEach([&](At pixel, const Rgb& unshadowed) {
    const std::optional<double> share = shareLit(studio.ray(pixel));
    if (!share || unshadowed.g < 0.05) return;
    lit += *share > 0.99;
    dark += *share < darkest;
    const double error = std::abs(shadowed[pixel].g / unshadowed.g - *share);
    if (error > worst) worstPixel = pixel;
    worst = std::max(worst, error);
  });
  EXPECT_LT(worst, 0.025) << "at " << worstPixel.x << ", " << worstPixel.y;
  EXPECT_GT(lit, 20);
  EXPECT_GT(dark, 20);
}

using Eclipses = GlTest;

TEST_F(Eclipses, StarGivesASphereItsUmbraAndPenumbra) {
  const Globe sun{{0, 0, 200}, 5};
  const Globe moon{{0.1, 0.2, 9}, 0.45};
  Studio studio(star(sun) + ball(moon.center, moon.radius) + ball(Vec(0), 1));
  studio.look({0, 0, 3});
  expectShadow(studio, [&](const Ray& ray) {
    const std::optional<Vec> point = ray.onSphere();
    return point ? std::optional(shareSeen(*point, sun, moon)) : std::nullopt;
  });
}

TEST_F(Eclipses, SmallMoonLeavesARingOfTheStarOnAModel) {
  const Globe sun{{0, 0, 200}, 10};
  const Globe moon{{-0.2, 0.1, 12}, 0.45};
  Studio studio(star(sun) + ball(moon.center, moon.radius) + quad({.right = {2, 0, 0}, .up = {0, 2, 0}}));
  studio.look({0, 0, 3});
  expectShadow(
      studio, [&](const Ray& ray) { return shareSeen(ray.onPlane(kFront), sun, moon); }, 0.5);
}

TEST_F(Eclipses, DirectionalLightIsADiscOfHalfADegree) {
  const Globe sun{1e6 * kFront, 1e6 * std::sin(glm::radians(0.5))};
  const Globe moon{{0, 0, 40}, 0.7};
  Studio studio(sunlight(-kFront) + ball(moon.center, moon.radius) + quad({.right = {2, 0, 0}, .up = {0, 2, 0}}));
  studio.look({0, 0, 3});
  expectShadow(studio, [&](const Ray& ray) { return shareSeen(ray.onPlane(kFront), sun, moon); });
}

TEST_F(Eclipses, BodyBeyondTheLightCastsNoShadow) {
  Studio studio("[[light]]\nposition = [0, 0, 10]\n" + ball({0, 0, 15}, 3) + ball(Vec(0), 1));
  studio.look({0, 0, 3});
  EXPECT_TRUE(shows(studio.draw()[{32, 32}], Rgb(1)));
}

TEST_F(Eclipses, DarkenAsteroidsNearAndFar) {
  Studio studio(sunlight({-1, 0, 0}) + ball(Vec(0), 30) + "[[belt]]\ncount = 20000\ndistance = 100\nwidth = 10\n");
  for (const double height : {8.0, 200.0}) {
    // The picture spans at most 40 units of a shadow that is 60 wide.
    studio.look({-100, height, 0.1}, {-100, 0, 0}, height < 100 ? 45 : 11);
    EXPECT_GT(luma(studio.drawWith(Switch::Shadows, false).mean()), 0.002) << height;
    EXPECT_LT(luma(studio.draw().mean()), 1e-5) << height;
  }
}

using RingShadows = GlTest;

std::string ringedPlanet(std::uint8_t opacity) {
  return ball(Vec(0), 1,
              "rings = { inner = 1.3, outer = 2, texture = " + plainImageFile({255, 255, 255, opacity}) + "}");
}

TEST_F(RingShadows, FallOnThePlanet) {
  const Vec toLight = glm::normalize(Vec(0, 0.5, 1));
  Studio studio(ringedPlanet(255) + sunlight(-toLight), {96, 96});
  studio.look({0, 0, 3});
  expectShadow(studio, [&](const Ray& ray) -> std::optional<double> {
    const std::optional<Vec> point = ray.onSphere();
    if (!point) return {};
    if (point->y > 0) return 1;
    const double crossing = glm::length(Ray{*point, toLight}.onPlane(kUp));
    if (std::abs(crossing - 1.3) < 0.05 || std::abs(crossing - 2) < 0.05) return {};
    return crossing < 1.3 || crossing > 2;
  });
}

TEST_F(RingShadows, FallOnTheRings) {
  const Vec toLight = glm::normalize(Vec(1, 0.4, 0));
  Studio studio(ringedPlanet(200) + sunlight(-toLight), {96, 96});
  studio.look({-1.5, 4, 0.1}, {-1.5, 0, 0});
  expectShadow(studio, [&](const Ray& ray) -> std::optional<double> {
    if (ray.miss(Vec(0)) < 1.05) return {};
    return shareSeen(ray.onPlane(kUp), {1e6 * toLight, 1e6 * std::sin(glm::radians(0.5))}, {Vec(0), 1});
  });
}

TEST_F(RingShadows, RingsLetThroughWhatTheirOpacityLeaves) {
  Studio studio(ringedPlanet(102) +
                quad({.center = {0, -3, 0}, .right = {9, 0, 0}, .up = {0, 0, -9}}, glowing(Rgb(1))));
  studio.look({1.6, 20, 0.1}, {1.6, 0, 0}, 3);
  const auto through = [&](At pixel) -> std::optional<Rgb> {
    const double radius = glm::length(studio.ray(pixel).onPlane(kUp));
    if (std::abs(radius - 1.3) < 0.04 || std::abs(radius - 2) < 0.04) return {};
    return Rgb(radius > 1.3 && radius < 2 ? 0.6 : 1);
  };
  EXPECT_TRUE(shows(studio.draw(), through, 3));
}

using RingBands = GlTest;

TEST_F(RingBands, CullingLeavesOutOnlyWhatThePlanetHides) {
  Studio studio("ambient = [1, 1, 1]\n" + ball(Vec(0), 1, "color = [0, 0, 0]\nrings = { inner = 1.1, outer = 2 }"),
                {96, 96});
  for (const double distance : {1.2, 3.0, 30.0}) {
    for (double degrees = -43; degrees < 90; degrees += 7) {
      const double angle = glm::radians(degrees);
      studio.look(distance * Vec(0, std::sin(angle), std::cos(angle)), Vec(0), 150 / distance);
      EXPECT_TRUE(shows(studio.draw(), studio.drawWith(Switch::Culling, false))) << distance << " " << degrees;
    }
  }
}

TEST_F(RingBands, TakeTheMiddleRowOfATallImage) {
  const auto stripe = [](glm::dvec2 at) {
    if (std::abs(at.y - 0.5) > 0.1) return Pixel(0, 0, 255, 255);
    return at.x < 0.5 ? Pixel(255, 0, 0, 255) : Pixel(0, 255, 0, 255);
  };
  Studio studio("ambient = [1, 1, 1]\n" +
                ball(Vec(0), 1, "rings = { inner = 2, outer = 4, texture = " + imageFile({16, 64}, stripe) + " }"));
  studio.look({3, 4, 0.01}, {3, 0, 0});
  const Picture picture = studio.draw();
  EXPECT_TRUE(shows(picture[studio.pixelOf({2.5, 0, 0})], Rgb(0.98, 0, 0)));
  EXPECT_TRUE(shows(picture[studio.pixelOf({3.5, 0, 0})], Rgb(0, 0.98, 0)));
}

using MappedShadows = GlTest;

TEST_F(MappedShadows, EdgesFallWhereRaysGrazeTheCaster) {
  const Quad roof{.center = {1.6, 0.4, 1}, .right = {0.3, 0, 0}, .up = {0, 0.4, 0}};
  const std::string station = "[[part]]\nname = 'Station'\n" + quad(roof, "parent = 'Station'") +
                              quad({.right = {2, 0, 0}, .up = {0, 2, 0}}, "parent = 'Station'");
  const Vec place(6.4, 1.2, 4);
  for (const bool directional : {true, false}) {
    SCOPED_TRACE(directional ? "directional" : "point");
    Studio studio(station + (directional ? sunlight(-place) : "[[light]]\nposition = " + toml(place)), {384, 384});
    studio.look({0, 0, 2});
    expectShadow(studio, [&](const Ray& ray) -> std::optional<double> {
      const Vec point = ray.onPlane(kFront);
      const Ray toLight{point, glm::normalize(directional ? place : place - point)};
      const Vec offset = glm::abs(toLight.onPlane(kFront, roof.center) - roof.center);
      const double outside = std::max(offset.x - roof.right.x, offset.y - roof.up.y);
      // The filter and the bias span a few texels of the map, which is as fine as the picture.
      return std::abs(outside) < 0.06 ? std::nullopt : std::optional<double>(outside > 0);
    });
  }
}

TEST_F(MappedShadows, EachOfSeveralModelsReadsItsOwnMap) {
  // Three floors of different sizes, each with a roof in another place, which a sun at 45 degrees casts to the left.
  const std::array<Quad, 3> floors{{{.center = {-1.2, 0, 0}},
                                    {.center = {1, 0.6, 0}, .right = {0.4, 0, 0}, .up = {0, 0.4, 0}},
                                    {.center = {1, -0.6, 0}, .right = {0.5, 0, 0}, .up = {0, 0.4, 0}}}};
  const std::array<Vec, 3> shadows{{{-1.6, 0.5, 0}, {0.8, 0.7, 0}, {0.8, -0.8, 0}}};
  constexpr double kHalf = 0.12;
  constexpr double kHeight = 0.4;
  std::string text = sunlight({-1, 0, -1});
  for (std::size_t i = 0; i < floors.size(); ++i) {
    const std::string name = "'Floor " + std::to_string(i) + "'";
    const Quad floor{.right = floors[i].right, .up = floors[i].up};
    const Quad roof{.center = shadows[i] - floors[i].center + Vec(kHeight, 0, kHeight),
                    .right = {kHalf, 0, 0},
                    .up = {0, kHalf, 0}};
    text += "[[part]]\nname = " + name + "\nposition = " + toml(floors[i].center) + "\n" +
            quad(floor, "parent = " + name) + quad(roof, "parent = " + name);
  }
  Studio studio(text, {640, 320});
  studio.look({0, 0, 20}, Vec(0), 7);
  const Picture shadowed = studio.draw();
  const Picture unshadowed = studio.drawWith(Switch::Shadows, false);
  const auto inShadow = [&](At pixel) -> std::optional<Rgb> {
    double outside = 1;
    for (const Vec& shadow : shadows) {
      const Vec offset = glm::abs(studio.ray(pixel).onPlane(kFront) - shadow);
      outside = std::min(outside, std::max(offset.x, offset.y) - kHalf);
    }
    if (std::abs(outside) < 0.04) return {};
    return outside < 0 ? Rgb(0) : unshadowed[pixel];
  };
  EXPECT_TRUE(shows(shadowed, inShadow));
}

using CloudLayer = GlTest;

TEST_F(CloudLayer, DriftsAndShadesTheGroundAwayFromTheLight) {
  const auto patch = [](glm::dvec2 at) { return srgbPixel(Rgb(glm::distance(at, glm::dvec2(0.5)) < 0.03)); };
  Studio studio(sunlight({-1, -1, 0}) + ball(Vec(0), 1,
                                             "color = [0, 0.5, 0]\nclouds = { period = 40, height = 0.05, texture = " +
                                                 imageFile({256, 128}, patch) + "}"),
                {96, 96});
  studio.look({3, 0, 0}, Vec(0), 20);
  const Picture shaded = studio.draw();
  const Picture unshaded = studio.drawWith(Switch::Shadows, false);
  const Picture lost(studio.size, [&](At pixel) { return glm::max(unshaded[pixel] - shaded[pixel], 0.0); });
  EXPECT_GT(lost.sum().g, 10);
  EXPECT_GT(lost.centroid().y, 48 + 8);

  const auto cloudAt = [&](double time) {
    studio.look({3, 0, 0}, Vec(0), 20, time);
    const Picture picture = studio.draw();
    return Picture(studio.size, [&](At pixel) { return Rgb(picture[pixel].r); }).centroid().x;
  };
  EXPECT_NEAR(cloudAt(0), 48, 1);
  EXPECT_NEAR(cloudAt(1), studio.pixelOf({std::cos(glm::radians(9.0)), 0, -std::sin(glm::radians(9.0))}).x, 1.5);
}

class Air : public GlTest {
 protected:
  /// The mean light of the pixels whose rays pass this far from the planet's center.
  Rgb between(const Picture& picture, double low, double high, const Vec& side = Vec(0)) const {
    Rgb sum(0);
    int count = 0;
    picture.forEach([&](At pixel, const Rgb& color) {
      const Ray ray = studio.ray(pixel);
      if (ray.miss(Vec(0)) < low || ray.miss(Vec(0)) > high || glm::dot(ray.direction, side) < 0) return;
      sum += color;
      ++count;
    });
    return sum / static_cast<double>(count);
  }

  Studio studio{ball(Vec(0), 1, "color = [0.4, 0.4, 0.4]\natmosphere = { height = 0.08 }") + sunlight(-kFront),
                {160, 160}};
};

TEST_F(Air, LimbIsBlueAndEndsAtItsHeight) {
  studio.look({0, 0, 6}, Vec(0), 22);
  const Picture picture = studio.draw();
  const Rgb limb = between(picture, 1.02, 1.06);
  EXPECT_GT(limb.b, 0.03);
  EXPECT_GT(limb.b, 1.5 * limb.r);
  EXPECT_LT(between(picture, 1.1, 1.2).b, 1e-3);
  EXPECT_EQ(between(studio.drawWith(Switch::Atmospheres, false), 1.02, 1.06).b, 0);
}

TEST_F(Air, SunlightReddensTowardTheTerminator) {
  const auto redness = [&](double degrees, bool air) {
    const Vec ground(std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees)));
    studio.look(3.0 * ground, ground, 1);
    const Rgb color = studio.drawWith(Switch::Atmospheres, air).mean();
    return color.r / color.b;
  };
  EXPECT_NEAR(redness(0, true), 1, 0.1);
  EXPECT_GT(redness(85, true), 1.15);
  EXPECT_NEAR(redness(85, false), 1, 0.02);
}

TEST_F(Air, MakesABrightRingAllAroundWhenLitFromBehind) {
  studio.look({0, 0, 6}, Vec(0), 22);
  const double frontLit = luma(between(studio.draw(), 1.01, 1.06));
  studio.look({0, 0, -6}, Vec(0), 22);
  const Picture backlit = studio.draw();
  EXPECT_LT(luma(between(backlit, 0, 0.8)), 0.002);
  for (const Vec& side : {kUp, -kUp, Vec(1, 0, 0), Vec(-1, 0, 0)}) {
    EXPECT_GT(luma(between(backlit, 1.01, 1.06, side)), 1.5 * frontLit);
  }
}

}  // namespace
}  // namespace orrery::test
