// Each step of the post-process chain, against a calculation made here or a property that it must have.

#include <fmt/format.h>

#include <algorithm>

#include "studio.hpp"

namespace orrery::test {
namespace {

std::vector<SwitchRow> effects() {
  std::vector<SwitchRow> rows(switchRows().begin(), switchRows().end());
  std::erase_if(rows, [](const SwitchRow& row) { return row.group != SwitchGroup::Effects; });
  return rows;
}

std::string backdrop(const Rgb& color) {
  return quad({.center = {0, 0, -20}, .right = {2000, 0, 0}, .up = {0, 2000, 0}}, glowing(color));
}

/// Colored shapes with level, upright and slanted edges, one of which crosses the border of a 64-pixel picture.
std::string testCard() {
  return card({-20, 4}, {-4, 24}, {0.9, 0.2, 0.1}) + card({10, -10}, {11, -9}, Rgb(1)) +
         card({20, 10}, {50, 20}, {0.1, 0.3, 0.9}) +
         quad({.center = {-10, -16, 0}, .right = {12, 3, 0}, .up = {-2, 8, 0}}, glowing({0.2, 0.8, 0.3}));
}

Picture convolved(const Picture& picture, const std::vector<double>& across, const std::vector<double>& down) {
  const At taps(across.size(), down.size());
  return {picture.size(), [&](At pixel) {
            Rgb sum(0);
            for (int y = 0; y < taps.y; ++y) {
              for (int x = 0; x < taps.x; ++x) sum += across[x] * down[y] * picture[pixel + At(x, y) - taps / 2];
            }
            return sum;
          }};
}

glm::dvec2 variance(const Picture& picture) {
  const glm::dvec2 center = picture.centroid();
  glm::dvec2 moment(0);
  picture.forEach([&](At pixel, const Rgb& color) {
    const glm::dvec2 offset = glm::dvec2(pixel) + 0.5 - center;
    moment += luma(color) * offset * offset;
  });
  return moment / luma(picture.sum());
}

using Blur = GlTest;

TEST_F(Blur, RadiusThreeIsTheBinomialKernel) {
  Studio studio(testCard(), {63, 61});
  studio.lookAtCards({0.5, 0.5});
  studio.settings.set(Setting::BlurRadius, 3);
  std::vector<double> kernel{1, 6, 15, 20, 15, 6, 1};
  for (double& weight : kernel) weight /= 64;
  for (const Msaa mode : kOffscreenModes) {
    studio.settings.msaa = mode;
    EXPECT_TRUE(shows(studio.drawWith(Switch::Blur), convolved(studio.draw(), kernel, kernel))) << nameOf(mode);
  }
}

TEST_F(Blur, EveryRadiusKeepsTheLightInPlaceAndAddsItsVariance) {
  // An odd width, so that the edges meet the texels of a smaller copy in different ways.
  Studio studio(card({-9, -9}, {10, 10}, Rgb(1)), {255, 251});
  studio.lookAtCards({0.5, 0.5});
  const Picture sharp = studio.draw();
  for (const double radius : {1.0, 2.0, 3.2, 4.0, 7.0, 12.0, 13.5, 26.0, 40.0, 64.0}) {
    SCOPED_TRACE(radius);
    studio.settings.set(Setting::BlurRadius, radius);
    const Picture blurred = studio.drawWith(Switch::Blur);
    EXPECT_NEAR(luma(blurred.sum()) / luma(sharp.sum()), 1, 0.02);
    EXPECT_LT(glm::distance(blurred.centroid(), sharp.centroid()), 0.1 + 0.01 * radius);
    const glm::dvec2 added = (variance(blurred) - variance(sharp)) / (radius * radius / 6);
    EXPECT_NEAR(added.x, 1, 0.1);
    EXPECT_NEAR(added.y, 1, 0.1);
  }
}

class MotionBlur : public GlTest {
 protected:
  static constexpr Rgb kBefore{0.9, 0.1, 0.5};
  static constexpr Rgb kAfter{0.1, 0.6, 0};

  /// Leaves one color in the history, and the camera on another.
  void SetUp() override {
    studio.settings.set(Switch::MotionBlur, true);
    studio.settings.set(Setting::MotionBlurBlend, 0.85);
    studio.lookAtCards({-50, 0});
    ASSERT_TRUE(shows(studio.draw().mean(), kBefore)) << "the first frame has no history";
    studio.lookAtCards({50, 0});
  }

  Studio studio{card({-100, -50}, {0, 50}, kBefore) + card({0, -50}, {100, 50}, kAfter), {8, 8}};
};

class MotionBlurAtRate : public MotionBlur, public testing::WithParamInterface<int> {};

TEST_P(MotionBlurAtRate, DecaysByTimeAndLeavesNoGhost) {
  const int rate = GetParam();
  studio.frame.seconds = 1.0 / rate;
  for (int frame = 1; frame < 1.5 * rate; ++frame) {
    const double kept = std::pow(0.85, 60.0 * frame / rate);
    ASSERT_TRUE(shows(studio.draw().mean(), glm::mix(kAfter, kBefore, kept))) << "frame " << frame;
  }
  EXPECT_TRUE(shows(studio.draw().mean(), kAfter, 0.5));
}

INSTANTIATE_TEST_SUITE_P(, MotionBlurAtRate, testing::Values(15, 60, 144, 240), testing::PrintToStringParamName());

TEST_F(MotionBlur, LongestTrailLeavesNoGhostAtAHighRate) {
  studio.settings.set(Setting::MotionBlurBlend, 0.98);
  studio.frame.seconds = 1.0 / 240;
  for (int frame = 0; frame < 2000; ++frame) studio.draw();
  EXPECT_TRUE(shows(studio.draw().mean(), kAfter, 1));
}

TEST_F(MotionBlur, FollowsTheBlurInTheSameFrame) {
  studio.settings.set(Switch::Blur, true);
  for (const double radius : {3.0, 12.0}) {
    studio.settings.set(Setting::BlurRadius, radius);
    studio.lookAtCards({-50, 0});
    studio.frame.cut = true;
    studio.draw();
    studio.lookAtCards({50, 0});
    EXPECT_TRUE(shows(studio.draw().mean(), glm::mix(kAfter, kBefore, 0.85))) << radius;
    EXPECT_TRUE(shows(studio.draw().mean(), glm::mix(kAfter, kBefore, 0.85 * 0.85))) << radius;
  }
}

TEST_F(MotionBlur, ForgetsAtACut) {
  studio.frame.cut = true;
  EXPECT_TRUE(shows(studio.draw().mean(), kAfter));
}

TEST_F(MotionBlur, ForgetsWhileItIsOff) {
  studio.drawWith(Switch::MotionBlur, false);
  EXPECT_TRUE(shows(studio.draw().mean(), kAfter));
}

TEST_F(MotionBlur, ForgetsDuringAnotherView) {
  studio.settings.view = View::Ids;
  studio.draw();
  studio.settings.view = View::Lit;
  EXPECT_TRUE(shows(studio.draw().mean(), kAfter));
}

TEST_F(MotionBlur, RemembersAcrossAChangeOfRenderScale) {
  studio.renderScale = 0.75F;
  EXPECT_TRUE(shows(studio.draw().mean(), glm::mix(kAfter, kBefore, 0.85)));
}

TEST_F(MotionBlur, ForgetsAtAResize) {
  for (const At size : {At(9, 7), At(8, 8)}) {
    studio.size = size;
    EXPECT_TRUE(shows(studio.draw().mean(), kAfter));
  }
}

using Grading = GlTest;

TEST_F(Grading, GrayscaleHasTheWeightsOfRec709) {
  Studio studio(testCard());
  studio.lookAtCards();
  const Picture colored = studio.draw();
  EXPECT_TRUE(shows(studio.drawWith(Switch::Grayscale), [&](At pixel) { return Rgb(luma(colored[pixel])); }));
}

TEST_F(Grading, ToneMapRisesSteadilyKeepsHighlightsApartAndScalesByExposure) {
  // Column i shows 2^(i - 9).
  constexpr int kSteps = 16;
  std::string steps;
  for (int i = 0; i < kSteps; ++i) steps += card({i - 8, -9}, {i - 7, 9}, Rgb(std::ldexp(1.0, i - 9)));
  Studio studio(steps, {kSteps + 2, 2});
  studio.lookAtCards();
  const Picture mapped = studio.drawWith(Switch::Tonemap);
  studio.settings.set(Setting::Exposure, 4);
  const Picture exposed = studio.drawWith(Switch::Tonemap);
  const auto step = [](const Picture& picture, int i) { return picture[{i + 1, 0}]; };

  EXPECT_EQ(luma(mapped[{0, 0}]), 0);
  for (int i = 0; i < 11; ++i) EXPECT_GT(step(mapped, i + 1).g, step(mapped, i).g) << i;
  EXPECT_GT(levelsApart(step(mapped, 9), step(mapped, 10)), 5) << "white and twice white look alike";
  EXPECT_TRUE(shows(step(mapped, kSteps - 1), Rgb(1)));
  for (int i = 0; i + 2 < kSteps; ++i) {
    EXPECT_TRUE(shows(step(mapped, i), Rgb(step(mapped, i).g))) << "gray is tinted at " << i;
    EXPECT_TRUE(shows(step(exposed, i), step(mapped, i + 2))) << i;
  }
}

TEST_F(Grading, VignetteDarkensTowardTheCornersAlone) {
  Studio studio(backdrop(Rgb(0.5)), {96, 64});
  studio.lookAtCards();
  studio.settings.set(Setting::VignetteStrength, 0.6);
  const Picture picture = studio.drawWith(Switch::Vignette);
  EXPECT_TRUE(shows(picture[{48, 32}], Rgb(0.5)));
  EXPECT_TRUE(shows(picture[{0, 0}], Rgb(0.5 * (1 - 0.6))));
  EXPECT_TRUE(shows(picture, [&](At pixel) { return picture[At(95, 63) - pixel]; }));
  for (int x = 0; x < 48; ++x) EXPECT_LE((picture[{x, 20}].g), (picture[{x + 1, 20}].g)) << x;
}

TEST_F(Grading, DitherShowsShadesBetweenLevelsAndLeavesBlackBlack) {
  constexpr double kLevel = 20.3;
  Studio studio(card({-40, -40}, {0, 40}, toLinear(Rgb(kLevel / 255))));
  studio.lookAtCards();
  const Picture dithered = studio.drawWith(Switch::Dither);
  const Picture levels(studio.size, [&](At pixel) { return glm::round(255.0 * toSrgb(dithered[pixel])); });
  for (int y = 0; y < 64; y += 16) EXPECT_NEAR(levels.crop({0, y}, {16, 16}).mean().g, kLevel, 0.08);
  levels.crop({0, 0}, {32, 64}).forEach([&](At, const Rgb& level) { ASSERT_NEAR(level.g, kLevel, 1); });
  EXPECT_EQ(luma(levels.crop({32, 0}, {32, 64}).sum()), 0);
}

using Bloom = GlTest;

TEST_F(Bloom, GlowOfAMovingBrightPixelIsSteady) {
  Studio studio(card({0, 0}, {1, 1}, Rgb(200)), {160, 160});
  std::vector<double> glows;
  for (int step = 0; step < 8; ++step) {
    studio.lookAtCards({step, step / 2});
    const At source = studio.pixelOf({0.5, 0.5, 0});
    const Picture picture = studio.drawWith(Switch::Bloom);
    const Picture glow(studio.size, [&](At pixel) { return pixel == source ? Rgb(0) : picture[pixel]; });
    glows.push_back(luma(glow.sum()));
    EXPECT_LT(glm::distance(glow.centroid(), glm::dvec2(source) + 0.5), 2.5) << step;
  }
  const auto [least, most] = std::ranges::minmax(glows);
  EXPECT_GT(least, 20);
  EXPECT_LT(most / least, 1.05);
}

TEST_F(Bloom, GlowIsAlikeAtAnyResolution) {
  Studio studio(ball(Vec(0), 1, glowing(Rgb(6))));
  studio.look({0, 0, 30});
  // The mean light in rings about the disc, whose radius is 0.04 of the picture.
  const auto profile = [&](int height) {
    studio.size = At(height);
    std::array<double, 3> rings{};
    studio.drawWith(Switch::Bloom).forEach([&](At pixel, const Rgb& color) {
      const double radius = glm::length((glm::dvec2(pixel) + 0.5) / static_cast<double>(height) - 0.5);
      if (radius > 0.06 && radius < 0.24) rings[static_cast<int>(radius / 0.06) - 1] += color.g / (height * height);
    });
    return rings;
  };
  const auto reference = profile(720);
  EXPECT_GT(reference[2], 0);
  for (const int height : {360, 500, 1080}) {
    const auto rings = profile(height);
    for (std::size_t i = 0; i < rings.size(); ++i) {
      EXPECT_NEAR(rings[i], reference[i], 0.15 * reference[0]) << height << ", ring " << i;
    }
  }
}

TEST_F(Bloom, LeavesDimThingsAlone) {
  Studio studio(card({-16, -16}, {16, 16}, Rgb(0.05)));
  studio.lookAtCards();
  EXPECT_TRUE(shows(studio.drawWith(Switch::Bloom), studio.draw()));
}

using DepthOfField = GlTest;

TEST_F(DepthOfField, BlursWhatIsFarWithNoHaloAroundWhatIsSharp) {
  // A red card in focus, before a far wall that is green to the left of the middle and black to the right.
  Studio studio(card({-20, 20}, {20, 60}, {1, 0, 0}) +
                    quad({.center = {-4000, 0, -19000}, .right = {4000, 0, 0}, .up = {0, 8000, 0}}, glowing({0, 1, 0})),
                {96, 360});
  studio.lookAtCards();
  studio.frame.focus = 1000;
  studio.settings.set(Setting::DepthOfFieldRadius, 16);
  for (const Msaa mode : kOffscreenModes) {
    SCOPED_TRACE(nameOf(mode));
    studio.settings.msaa = mode;
    const Picture sharp = studio.draw();
    const Picture focused = studio.drawWith(Switch::DepthOfField);
    EXPECT_TRUE(
        shows(focused, [&](At pixel) { return sharp[pixel].r > 0 ? sharp[pixel] : Rgb(0, focused[pixel].g, 0); }));
    EXPECT_TRUE(shows(focused[{26, 140}], {0, 1, 0})) << "the wall is darker beside the card";
    EXPECT_NEAR((focused[{44, 280}].g), 0.75, 0.15);
    EXPECT_NEAR((focused[{51, 280}].g), 0.25, 0.15);
    EXPECT_NEAR(focused.sum().g / sharp.sum().g, 1, 0.02);
  }
}

TEST_F(DepthOfField, WhatIsNearSpreadsOverWhatIsSharp) {
  Studio studio(
      backdrop({0, 1, 0}) + quad({.center = {-50, 0, 700}, .right = {50, 0, 0}, .up = {0, 100, 0}}, glowing({1, 0, 0})),
      {64, 360});
  studio.lookAtCards();
  studio.frame.focus = 1020;
  studio.settings.set(Setting::DepthOfFieldRadius, 16);
  const Picture focused = studio.drawWith(Switch::DepthOfField);
  EXPECT_GT((focused[{34, 180}].r), 0.1);
  EXPECT_TRUE(shows(focused[{50, 180}], {0, 1, 0}));
}

using LensFlare = GlTest;

TEST_F(LensFlare, FadesAsTheStarGoesBehindABody) {
  Studio studio(ball({0, 0, -100}, 3, "name = 'Star'\n" + glowing(Rgb(1))) + "[[light]]\nparent = 'Star'\n" +
                    ball({0, 0, -20}, 3, "color = [0, 0, 0]"),
                {192, 128});
  for (const Msaa mode : kOffscreenModes) {
    SCOPED_TRACE(nameOf(mode));
    studio.settings.msaa = mode;
    const auto flareFrom = [&](double x) {
      studio.look({x, 0, 0}, {10, 5, -100});
      return luma(studio.drawWith(Switch::LensFlare).sum() - studio.draw().sum());
    };
    const double clear = flareFrom(6);
    EXPECT_GT(clear, 20);
    // From here the body's limb crosses the star's center.
    EXPECT_NEAR(flareFrom(3.753) / clear, 0.5, 0.15);
    EXPECT_NEAR(flareFrom(0) / clear, 0, 0.001);
  }
}

using Edges = GlTest;

TEST_F(Edges, AreTheSobelGradientOfTheDisplayedColors) {
  Studio studio(testCard());
  studio.lookAtCards();
  studio.settings.set(Setting::EdgesStrength, 0.8);
  const Picture plain = studio.draw();
  const Picture displayed(studio.size, [&](At pixel) { return toSrgb(plain[pixel]); });
  const Picture across = convolved(displayed, {-1, 0, 1}, {0.25, 0.5, 0.25});
  const Picture down = convolved(displayed, {0.25, 0.5, 0.25}, {-1, 0, 1});
  EXPECT_TRUE(shows(studio.drawWith(Switch::Edges), [&](At pixel) {
    return toLinear(0.8 * glm::sqrt(across[pixel] * across[pixel] + down[pixel] * down[pixel]));
  }));
}

using Fxaa = GlTest;

TEST_F(Fxaa, StraightensStairStepsAloneAndAfterEdges) {
  for (const double slope : {0.2, -0.4}) {
    Studio studio(quad({.center = {0, -50, 0}, .right = {100, 100 * slope, 0}, .up = {0, 50, 0}}, glowing(Rgb(1))));
    studio.lookAtCards();
    // How unevenly the middle of the edge, or of the line drawn along it, moves from column to column.
    const auto jaggedness = [&](const Picture& picture) {
      const auto height = [&](int x) {
        const Picture column({1, 64}, [&](At pixel) { return toSrgb(picture[{x, pixel.y}]); });
        return studio.settings.on(Switch::Edges) ? -column.centroid().y : column.sum().g;
      };
      double sum = 0;
      for (int x = 8; x < 56; ++x) sum += std::pow(height(x + 1) - height(x) - slope, 2);
      return sum;
    };
    for (const bool edges : {false, true}) {
      studio.settings.set(Switch::Edges, edges);
      EXPECT_LT(jaggedness(studio.drawWith(Switch::Fxaa)), 0.5 * jaggedness(studio.draw())) << slope << ", " << edges;
    }
  }
}

using Chain = GlTest;

TEST_F(Chain, FiltersLeaveAFlatColorAsItIs) {
  const Rgb color(0.7, 0.3, 0.05);
  Studio studio(backdrop(color), {45, 91});
  studio.lookAtCards();
  for (const Switch filter :
       {Switch::Blur, Switch::MotionBlur, Switch::DepthOfField, Switch::Fxaa, Switch::LensFlare}) {
    EXPECT_TRUE(shows(studio.drawWith(filter), [&](At) { return color; })) << rowOf(filter).name;
  }
}

TEST_F(Chain, EachEffectVisiblyChangesTheOpeningFrame) {
  Studio studio = Studio::bundled("default.toml", {640, 360});
  studio.settings = Settings();
  studio.settings.quality = qualityUnderTest();
  studio.settings.set(SwitchGroup::Overlays, false);
  const Picture opening = studio.draw();
  for (const SwitchRow& effect : effects()) {
    if (effect.id == Switch::LensFlare || effect.id == Switch::Dither || effect.id == Switch::MotionBlur ||
        effect.id == Switch::Smear)
      continue;
    EXPECT_GT(shareChanged(studio.drawWith(effect.id, !effect.startsOn), opening, 8), 0.005) << effect.name;
  }

  // Motion blur needs motion: the camera turns by a degree.
  studio.drawWith(Switch::MotionBlur);
  studio.frame.camera.orientation *= glm::angleAxis(glm::radians(1.0), Vec(0, 1, 0));
  studio.frame.cut = false;
  studio.frame.seconds = 1.0 / 60;
  const Picture trailed = studio.drawWith(Switch::MotionBlur);
  EXPECT_GT(shareChanged(trailed, studio.draw(), 8), 0.05);
}

class EveryPair : public GlTest, public testing::WithParamInterface<Msaa> {};

// Drawing fails the test on an OpenGL error or a NaN.
TEST_P(EveryPair, OfEffectsSurvivesResizesDownToOnePixel) {
  // The star is brighter than a half float can hold.
  Studio studio("ambient = [0.1, 0.1, 0.1]\n" + ball({-2, 1, -9}, 0.4, "name = 'Star'\n" + glowing(Rgb(1e6))) +
                "[[light]]\nparent = 'Star'\n" + ball(Vec(0), 0.7));
  studio.look({0, 0, 4});
  studio.settings.msaa = GetParam();
  const std::vector<SwitchRow> rows = effects();
  for (auto first = rows.begin(); first != rows.end(); ++first) {
    for (auto second = first; second != rows.end(); ++second) {
      SCOPED_TRACE(fmt::format("{} and {}", first->name, second->name));
      studio.settings.set(SwitchGroup::Effects, false);
      studio.settings.set(first->id, true);
      studio.settings.set(second->id, true);
      studio.size = {47, 33};
      studio.frame.cut = true;
      const Picture before = studio.draw();
      ASSERT_GT(luma(before.mean()), 0.001);
      studio.frame.cut = false;
      for (const At size : {At(1, 1), At(2, 3), At(65, 1), At(1, 31)}) {
        studio.size = size;
        studio.draw();
      }
      studio.size = before.size();
      ASSERT_TRUE(shows(studio.draw(), before, 0.01));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryPair, testing::ValuesIn(kOffscreenModes),
                         [](const auto& mode) { return std::string(nameOf(mode.param)); });

}  // namespace
}  // namespace orrery::test
