// Shapes and their edges, the inspection views, and picking.

#include <algorithm>
#include <cmath>

#include "studio.hpp"

namespace orrery::test {
namespace {

using Shapes = GlTest;

TEST_F(Shapes, LookTheSameAMillionUnitsOut) {
  const auto stage = [](const Vec& at) {
    return "ambient = [0.1, 0.1, 0.1]\n" + ball(at, 0.3, "name = 'Moon'\nspecular = [1, 1, 1]") +
           quad({.center = at + Vec(0.3, 0, -0.1), .right = {0.3, 0.1, 0.1}, .up = {0, 0.3, 0}}) +
           "[[belt]]\nparent = 'Moon'\ndistance = 0.5\nwidth = 0.1\nthickness = 0.1\nsize = [0.002, 0.03]\n"
           "count = 100\n[[light]]\nrange = 9\nposition = " +
           toml(at + Vec(1, 1, 2));
  };
  const Vec remote(1e6, -1e6, 1e6);
  Studio home(stage(Vec(0)), {96, 96});
  Studio away(stage(remote), {96, 96});
  // Floats are 0.06 apart out there, which is several pixels.
  for (int step = 0; step < 5; ++step) {
    const Vec eye(0.013 * step, 0.4, 1.5);
    home.look(eye);
    away.look(remote + eye, remote);
    const Picture expected = home.draw();
    EXPECT_GT(luma(expected.mean()), 0.05);
    EXPECT_LT(shareChanged(away.draw(), expected, 2), 0.001) << step;
  }
}

TEST_F(Shapes, SphereIsRoundAtAnyDistance) {
  Studio studio(ball(Vec(0), 1, glowing(Rgb(1))), {400, 400});
  for (const double distance : {1.001, 1.05, 1.5, 3.0, 10.0, 60.0, 300.0}) {
    // At the horizon, which is then in view however close it is.
    const double halfAngle = std::asin(1 / distance);
    const Vec eye(0, 0, distance);
    studio.look(eye, eye + Vec(0.6 * std::sin(halfAngle), 0.8 * std::sin(halfAngle), -std::cos(halfAngle)));
    const auto disc = [&](At pixel) -> std::optional<Rgb> {
      const double outside = std::acos(-studio.ray(pixel).direction.z) - halfAngle;
      const double pixelAngle = glm::distance(studio.ray(pixel).direction, studio.ray(pixel + At(1, 0)).direction);
      return std::abs(outside) < 0.5 * pixelAngle ? std::nullopt : std::optional(Rgb(outside < 0));
    };
    EXPECT_TRUE(shows(studio.draw(), disc)) << distance;
  }
}

TEST_F(Shapes, NearerSurfaceWinsBesideAndFarFromTheCamera) {
  const Rgb red(1, 0, 0);
  const Rgb green(0, 1, 0);
  Studio studio(ball({0.5, 0.5, -2}, 0.1) + ball({0, 0, -20000}, 1500, glowing(red)) +
                ball({0, 0, -18000}, 300, glowing(green)));
  studio.look(Vec(0), {0, 0, -1});
  const Picture picture = studio.draw();
  EXPECT_TRUE(shows(picture[{32, 32}], green));
  EXPECT_TRUE(shows(picture[{35, 32}], red));
}

TEST_F(Shapes, StayInPlaceInAnOffsetViewportAndAtALowerScale) {
  Studio studio(ball({0.3, 0.2, 0}, 0.5, glowing({2, 1, 0.2})), {90, 60});
  studio.look({0, 0, 3});
  studio.settings.msaa = Msaa::Shader;
  for (const Switch id : {Switch::Bloom, Switch::Vignette, Switch::Fxaa}) studio.settings.set(id, true);
  for (const Switch last : {Switch::Blur, Switch::MotionBlur, Switch::Magnifier, Switch::Compare}) {
    studio.offset = {0, 0};
    const Picture expected = studio.drawWith(last);
    studio.offset = {13, 6};
    EXPECT_TRUE(shows(studio.drawWith(last), expected)) << rowOf(last).name;
  }
  const Picture full = studio.draw();
  studio.renderScale = 2.0F / 3;
  const Picture scaled = studio.draw();
  EXPECT_LT(glm::distance(scaled.centroid(), full.centroid()), 0.3);
  EXPECT_NEAR(luma(scaled.sum()) / luma(full.sum()), 1, 0.1);
}

/// An edge that rises by one pixel across a picture of two rows, so that it passes every sample of the upper row.
class Multisampling : public GlTest, public testing::WithParamInterface<int> {
 protected:
  static constexpr int kLength = 64;
  enum class Shown { OverBlueSky, ToneMappedOverBlack };

  static Picture upperRow(Msaa mode, double brightness, Shown shown = Shown::OverBlueSky) {
    const Quad below{.center = {0, -4.5, 0}, .right = {kLength, 1, 0}, .up = {0, 5, 0}};
    Studio studio("skybox = " + imageFile({16, 8}, [](glm::dvec2) { return Pixel(0, 0, 255, 255); }) + "\n" +
                      quad(below, glowing({brightness, brightness, 0})),
                  {kLength, 2});
    studio.lookAtCards();
    studio.settings.msaa = mode;
    studio.settings.set(Setting::MsaaSamples, GetParam());
    studio.settings.set(Switch::Skybox, shown == Shown::OverBlueSky);
    return studio.drawWith(Switch::Tonemap, shown == Shown::ToneMappedOverBlack).crop({0, 0}, {kLength, 1});
  }

  static double coverage(At pixel) { return (pixel.x + 0.5) / kLength; }
};

TEST_P(Multisampling, OffCoversAPixelWhollyOrNotAtAll) {
  EXPECT_TRUE(
      shows(upperRow(Msaa::Off, 1), [](At pixel) { return coverage(pixel) > 0.5 ? Rgb(1, 1, 0) : Rgb(0, 0, 1); }));
}

TEST_P(Multisampling, BothResolvesMixAShapeWithTheSkyByCoverage) {
  for (const Msaa mode : {Msaa::Blit, Msaa::Shader}) {
    SCOPED_TRACE(nameOf(mode));
    const Picture row = upperRow(mode, 1);
    EXPECT_NEAR(row.mean().r, 0.5, 0.03);
    row.forEach([](At pixel, const Rgb& color) {
      EXPECT_NEAR(color.r, coverage(pixel), 0.15) << pixel.x;  // Four samples err by an eighth at most.
      EXPECT_NEAR(color.r + color.b, 1, 0.015) << pixel.x;
    });
  }
}

TEST_P(Multisampling, ShaderResolveKeepsABrightEdgeSmoothWhereTheBlitCannot) {
  EXPECT_TRUE(shows(upperRow(Msaa::Shader, 50), upperRow(Msaa::Shader, 1)));
  EXPECT_GT(upperRow(Msaa::Blit, 50).mean().r, 0.8);

  const auto quarterCovered = [](Msaa mode) {
    return upperRow(mode, 50, Shown::ToneMappedOverBlack)[{kLength / 4, 0}].r;
  };
  EXPECT_GT(quarterCovered(Msaa::Shader), 0.1);
  EXPECT_LT(quarterCovered(Msaa::Shader), 0.5);
  EXPECT_GT(quarterCovered(Msaa::Blit), 0.9);
}

// A driver that offers fewer samples gives its most.
INSTANTIATE_TEST_SUITE_P(, Multisampling, testing::Values(4, 8), testing::PrintToStringParamName());

/// Two spheres, the right one farther off.
class Views : public GlTest {
 protected:
  static constexpr Vec kLeft{-1, 0, 0};
  static constexpr Vec kRight{1.3, 0, -2};

  void SetUp() override { studio.look({0, 0, 4}); }

  Picture drawAs(View view) {
    studio.settings.view = view;
    return studio.draw();
  }

  Studio studio{"ambient = [0.2, 0.2, 0.2]\n" + ball(kLeft, 0.9) + ball(kRight, 0.9) + sunlight({-1, -1, -1}),
                {160, 100}};
};

TEST_F(Views, NormalsAreShownAsColors) {
  const auto encoded = [&](At pixel) -> std::optional<Rgb> {
    const std::optional<Vec> point = studio.ray(pixel).onSphere(kLeft, 0.9);
    return point ? std::optional(toLinear(0.5 + 0.5 * (*point - kLeft) / 0.9)) : std::nullopt;
  };
  EXPECT_TRUE(shows(drawAs(View::Normals), encoded));
}

TEST_F(Views, DepthIsBrighterWhereNearer) {
  const Picture depths = drawAs(View::Depth);
  EXPECT_GT(depths[studio.pixelOf(kLeft)].g, depths[studio.pixelOf(kLeft + Vec(0, 0.8, 0))].g);
  EXPECT_GT(depths[studio.pixelOf(kLeft + Vec(0, 0.8, 0))].g, depths[studio.pixelOf(kRight)].g);
  EXPECT_GT(depths[studio.pixelOf(kRight)].g, (depths[{0, 0}].g));
}

TEST_F(Views, IdsGiveEachThingOneColorOfItsOwnWithNoBlendAtItsEdge) {
  studio.settings.msaa = Msaa::Shader;
  const Picture ids = drawAs(View::Ids);
  const Rgb left = ids[studio.pixelOf(kLeft)];
  const Rgb right = ids[studio.pixelOf(kRight)];
  EXPECT_GT(std::min({levelsApart(left, right), levelsApart(left, Rgb(0)), levelsApart(right, Rgb(0))}), 30);
  EXPECT_TRUE(shows(ids, [&](At pixel) { return ids[pixel] == Rgb(0) ? Rgb(0) : pixel.x < 80 ? left : right; }));
}

TEST_F(Views, WireframeShowsTheSidesAndDiagonalOfAQuad) {
  Studio cards(card({-20.5, -20.5}, {20.5, 20.5}, Rgb(1)));
  cards.lookAtCards();
  cards.settings.view = View::Wireframe;
  const Picture wires = cards.draw();
  for (int y = 18; y < 28; ++y) {
    int crossed = 0;
    wires.crop({0, y}, {64, 1}).forEach([&](At, const Rgb& color) { crossed += luma(color) > 0; });
    EXPECT_EQ(crossed, 3) << y;
  }
}

TEST_F(Views, SamplesMarkThePixelsThatMultisamplingChanges) {
  const Picture rough = studio.draw();
  studio.settings.msaa = Msaa::Shader;
  const Picture smooth = studio.draw();
  int marked = 0;
  drawAs(View::Samples).forEach([&](At pixel, const Rgb& color) {
    const bool isMarked = color.r > 2 * color.b;
    const Ray ray = studio.ray(pixel);
    const double fromRim = std::min(std::abs(ray.miss(kLeft) - 0.9), std::abs(ray.miss(kRight) - 0.9));
    marked += isMarked;
    EXPECT_TRUE(isMarked ? fromRim < 0.06 : levelsApart(rough[pixel], smooth[pixel]) < 2) << pixel.x << ", " << pixel.y;
  });
  EXPECT_GT(marked, 150);
}

TEST_F(Views, SplitScreenIsPlainOnTheLeftAndProcessedOnTheRight) {
  const Picture plain = studio.draw();
  studio.settings.msaa = Msaa::Shader;
  for (const Switch id : {Switch::Blur, Switch::Tonemap, Switch::Vignette}) studio.settings.set(id, true);
  const Picture processed = studio.draw();
  for (const int divider : {0, 40, 120, 160}) {
    studio.settings.set(Setting::CompareDivider, divider / 160.0);
    EXPECT_TRUE(shows(studio.drawWith(Switch::Compare), [&](At pixel) -> std::optional<Rgb> {
      if (std::abs(pixel.x - divider) < 2) return {};
      return (pixel.x < divider ? plain : processed)[pixel];
    })) << divider;
  }
}

TEST_F(Views, MagnifierShowsEachPixelAsASquare) {
  studio.settings.msaa = Msaa::Shader;
  const Picture whole = studio.draw();
  const At center(40, 25);  // On the rim of the left sphere.
  studio.settings.set(Setting::MagnifierX, 0.25);
  studio.settings.set(Setting::MagnifierY, 0.25);
  studio.settings.set(Setting::MagnifierZoom, 4);
  const Picture magnified = studio.drawWith(Switch::Magnifier);
  EXPECT_TRUE(shows(magnified.crop(center - 12, At(24)), [&](At pixel) { return whole[center - 3 + pixel / 4]; }));
  EXPECT_TRUE(shows(magnified.crop({70, 0}, {90, 100}), whole.crop({70, 0}, {90, 100})));
  EXPECT_GT(shareChanged(magnified, whole, 8), 0.005);
}

TEST_F(Views, OutlineRimsTheSelectionAndNothingElse) {
  const Picture bare = studio.draw();
  EXPECT_TRUE(shows(studio.drawWith(Switch::Outline), bare));
  studio.frame.selection = ObjectIndex{0};
  studio.drawWith(Switch::Outline).forEach([&](At pixel, const Rgb& color) {
    // A pixel spans about 0.033 here.
    const double outside = studio.ray(pixel).miss(kLeft) - 0.9;
    const bool changed = levelsApart(color, bare[pixel]) > kRounding;
    const bool mustChange = outside > 0.008 && outside < 0.015;
    const bool mayChange = outside > -0.02 && outside < 0.1;
    EXPECT_TRUE(changed ? mayChange : !mustChange) << pixel.x << ", " << pixel.y;
  });
}

class Picking : public GlTest, public testing::WithParamInterface<Msaa> {
 protected:
  /// A click meets what was last shown.
  static void show(Studio& studio) {
    studio.settings.msaa = GetParam();
    studio.offset = {11, 7};
    studio.draw();
  }

  static std::string nameAt(Studio& studio, At pixel) { return selectionName(studio.scene, studio.pick(pixel)); }
};

TEST_P(Picking, FindsTheNearestSurfaceUnderEachPixel) {
  const Vec planet(-0.3, 0.3, 0);
  const Vec moon(0.1, 0.1, 1.5);
  Studio studio(ball(planet, 1, "name = 'Planet'") + ball(moon, 0.3, "name = 'Moon'"), {121, 77});
  studio.look({0, 0, 4});
  show(studio);
  for (int i = 0; i < 121 * 77; i += 29) {
    const At pixel(i % 121, i / 121);
    const Ray ray = studio.ray(pixel);
    if (ray.onSphere(moon, 0.3)) {
      EXPECT_EQ(nameAt(studio, pixel), "Moon");
    } else if (ray.onSphere(planet) && ray.miss(moon) > 0.32) {
      EXPECT_EQ(nameAt(studio, pixel), "Planet");
    } else if (ray.miss(planet) > 1.3) {
      EXPECT_EQ(nameAt(studio, pixel), "");
    }
  }
}

TEST_P(Picking, APartStandsForTheBodyThatCarriesIt) {
  Studio studio(ball({-2, 0, 0}, 0.5, "name = 'Station'") + quad({.center = {3, 0, 0}}, "parent = 'Station'"));
  studio.look({0, 0, 8});
  show(studio);
  EXPECT_EQ(nameAt(studio, studio.pixelOf({1, 0, 0})), "Station");
}

TEST_P(Picking, RingsStandForTheirPlanetButHideNothing) {
  Studio studio(
      ball(Vec(0), 1, "name = 'Planet'\nrings = { inner = 1.5, outer = 3 }") + ball({2.2, -1, 0}, 0.3, "name = 'Moon'"),
      {128, 128});
  studio.look({0, 10, 0.1});
  show(studio);
  EXPECT_EQ(nameAt(studio, studio.pixelOf({-2.2, 0, 0})), "Planet");
  EXPECT_EQ(nameAt(studio, studio.pixelOf({2.2, -1, 0})), "Moon");
  EXPECT_EQ(nameAt(studio, studio.pixelOf({-3.6, 0, 0})), "");
}

TEST_P(Picking, TakesTheNearestHitWithinFourPixelsHoweverSmall) {
  Studio studio(ball({0.5, 0.5, 0}, 0.5, "name = 'Pixel'") + ball({7.3, 0.7, 0}, 0.02, "name = 'Speck'"));
  studio.lookAtCards();
  show(studio);
  const At pixel = studio.pixelOf({0.5, 0.5, 0});
  for (const At within : {At(0, 0), At(-4, 0), At(0, 4), At(0, -4), At(3, 0)}) {
    EXPECT_EQ(nameAt(studio, pixel + within), "Pixel");
  }
  for (const At beyond : {At(-5, 0), At(0, 5), At(0, -5)}) EXPECT_EQ(nameAt(studio, pixel + beyond), "");
  EXPECT_EQ(nameAt(studio, pixel + At(4, 0)), "Speck");
  EXPECT_EQ(nameAt(studio, pixel + At(7, 0)), "Speck");
}

TEST_P(Picking, FindsASingleAsteroidFromNearAndFar) {
  Studio studio("[[belt]]\nname = 'Belt'\ncount = 40\ndistance = 1000\nwidth = 1\nthickness = 1\n", {200, 200});
  for (const std::uint32_t index : {0U, 17U, 39U}) {
    const Vec asteroid = studio.belt().asteroid(index, 12).position;
    for (const double distance : {2.0, 30.0, 300.0}) {
      studio.look(asteroid + distance * Vec(0.1, 1, 0.2), asteroid + distance * Vec(0.1, 0, 0), 45, 12);
      show(studio);
      EXPECT_EQ(nameAt(studio, studio.pixelOf(asteroid)), "Belt#" + std::to_string(index)) << distance;
    }
  }
}

TEST_P(Picking, TellsTheLastOfMillionsOfAsteroidsFromItsNeighbors) {
  Studio studio("[[belt]]\nname = 'Belt'\ncount = 5000000\ndistance = 5000\nwidth = 500\nthickness = 50\n");
  const Asteroid asteroid = studio.belt().asteroid(4999999, 0);
  studio.look(asteroid.position + Vec(0.1, 1.5, 0.1), asteroid.position);
  show(studio);
  EXPECT_EQ(nameAt(studio, {32, 32}), "Belt#4999999");
  EXPECT_FALSE(studio.renderer.takePick(gl::Wait::Yes)) << "an answer comes once";
}

INSTANTIATE_TEST_SUITE_P(, Picking, testing::Values(Msaa::Off, Msaa::Shader),
                         [](const auto& mode) { return std::string(nameOf(mode.param)); });

}  // namespace
}  // namespace orrery::test
