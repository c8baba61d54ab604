// What the draw list promises: anything may change between frames, nothing is capped, and programs stay few.
#include <fmt/format.h>
#include "app/bundle.hpp"
#include "assets/support.hpp"
#include "studio.hpp"
#include "world/world.hpp"

namespace orrery::test {
namespace {

constexpr Rgb kRed(1, 0, 0);
constexpr Rgb kGreen(0, 1, 0);

using DrawList = GlTest;

TEST_F(DrawList, AThingCanChangeItsTextureAppearAndVanishBetweenFrames) {
  Studio studio("ambient = [1, 1, 1]\n" + ball(Vec(0), 1, "texture = " + plainImageFile({255, 0, 0, 255})));
  studio.look({0, 0, 3});
  const auto middle = [&] { return studio.draw()[{32, 32}]; };
  EXPECT_TRUE(shows(middle(), kRed));

  imageFile(
      {4, 4}, [](glm::dvec2) { return Pixel(0, 255, 0, 255); }, "repainted.png");
  studio.frame.items[0].material.texture = propFolder().path() / "repainted.png";
  EXPECT_TRUE(shows(middle(), kGreen));

  // Each model dies with its frame, so the next may well take its address.
  for (const double side : {0.5, 0.01, 0.5}) {
    Studio other(quad({.center = {0, 0, 2}, .right = {side, 0, 0}, .up = {0, side, 0}}, glowing({0, 0, 1})));
    other.look({0, 0, 3});
    studio.frame.items.push_back(other.frame.items[0]);
    EXPECT_TRUE(shows(studio.draw()[{40, 32}], side > 0.1 ? Rgb(0, 0, 1) : kGreen)) << side;
    studio.frame.items.pop_back();
  }

  studio.frame.items.clear();
  EXPECT_EQ(studio.draw().sum(), Rgb(0));
  EXPECT_EQ(studio.pick({32, 32}), Selection());
}

TEST_F(DrawList, EachOfAHundredLampsLightsItsOwnPool) {
  const auto lampAt = [](int i) {
    return Vec(10 * (i % 10) - 45, 10 * (i / 10) - 45, 0);
  };  // NOLINT(bugprone-integer-division)
  std::string text = quad({.right = {60, 0, 0}, .up = {0, 60, 0}});
  for (int i = 0; i < 100; ++i) text += "[[light]]\nrange = 5\nposition = " + toml(lampAt(i) + Vec(0.5, 0.5, 3)) + "\n";
  Studio studio(text, {100, 100});
  studio.lookAtCards();
  const Picture picture = studio.draw();
  const Rgb attenuated(std::pow(1 - 9.0 / 25, 2));
  for (int i = 0; i < 100; ++i)
    EXPECT_TRUE(shows(picture[studio.pixelOf(lampAt(i) + Vec(0.5, 0.5, 0))], attenuated)) << i;
}

TEST_F(DrawList, EachOfManyMoonsEclipsesEachOfTwoLights) {
  const auto moonAt = [](int i) { return Vec(12 * i - 54.5, 0.5, 20); };
  std::string text = quad({.right = {70, 0, 0}, .up = {0, 70, 0}}) + sunlight({0, 1, -1}, "color = [1, 0, 0]") +
                     sunlight({0, -1, -1}, "color = [0, 0.5, 0]");
  for (int i = 0; i < 10; ++i) text += ball(moonAt(i), 3);
  Studio studio(text, {128, 64});
  studio.lookAtCards();
  const Picture picture = studio.draw();
  const double slant = std::sqrt(0.5);
  for (int i = 0; i < 10; ++i) {
    EXPECT_TRUE(shows(picture[studio.pixelOf(moonAt(i) + Vec(0, 20, -20))], 0.5 * slant * kGreen)) << i;
    EXPECT_TRUE(shows(picture[studio.pixelOf(moonAt(i) + Vec(0, -20, -20))], slant * kRed)) << i;
  }
}

TEST_F(DrawList, ATinyBodyIsEclipsedByTheLeastOfACrowd) {
  std::string text = sunlight({-1, 0, -1}) + ball(Vec(0), 3) + ball({20, 0, 20}, 4);
  for (int i = 0; i < 200; ++i) text += ball({12.0 * i, 500, 0}, 5);
  Studio studio(text);
  studio.lookAtCards();
  EXPECT_GT(studio.drawWith(Switch::Shadows, false).crop({28, 28}, {8, 8}).sum().g, 5);
  EXPECT_EQ(studio.draw().crop({28, 28}, {8, 8}).sum().g, 0);
}

using TrueScale = GlTest;

// In meters.
TEST_F(TrueScale, ModelsAndRingsKeepTheirOrderFarBehindAShipOfTwoMeters) {
  const auto wall = [](double x, double distance, const Rgb& color) {
    return quad({.center = {x, 0, -distance}, .right = {1e8, 0, 0}, .up = {0, 1e8, 0}}, glowing(color));
  };
  const std::string ship = quad({.center = {0, -1.5, -4}, .right = {1, 0, 0}, .up = {0, 0.1, 0}}, glowing(Rgb(1)));
  const std::string planet = ball({0, 1e8, -4e8}, 6e7, glowing({0, 0, 1}) + "spin = { tilt = 25 }\nrings = {}");
  for (const bool nearerFirst : {true, false}) {
    const std::array walls{wall(5e7, 9e8, kGreen), wall(-5e7, 9.1e8, kRed)};
    Studio studio(ship + planet + walls[nearerFirst ? 0 : 1] + walls[nearerFirst ? 1 : 0], {256, 256});
    studio.look(Vec(0), {0, 0, -1});
    const Picture picture = studio.draw();
    EXPECT_TRUE(shows(picture[studio.pixelOf({0, -1.5, -4})], Rgb(1)));
    EXPECT_TRUE(shows(picture.crop({116, 128}, {24, 24}), [](At) { return kGreen; }));
    EXPECT_TRUE(shows(picture[studio.pixelOf({-1e8, 0, -9.1e8})], kRed));
    // The rings' far side is behind the top of the planet.
    EXPECT_TRUE(shows(picture.crop(studio.pixelOf({0, 1.4e8, -4e8}) - 6, At(12)), [](At) { return Rgb(0, 0, 1); }));
  }
}

TEST_F(TrueScale, GlassThatSpansSeveralDepthSlicesShowsNoSeam) {
  // Its near edge is a thousandth as far as the speck, and a billionth as far as its far edge.
  Studio studio(
      ball({0, 1e-4, -1e-3}, 1e-6, glowing(Rgb(1))) +
          quad({.center = {0, -1, -500}, .right = {500, 0, 0}, .up = {0, 0, -500}}, glowing(Rgb(1)) + "opacity = 0.5"),
      {64, 512});
  for (const Msaa mode : kOffscreenModes) {
    studio.settings.msaa = mode;
    for (int step = 0; step < 8; ++step) {
      studio.look({0, 0, 1e-3 * step * step}, {0, -0.1, -1}, 60);
      EXPECT_TRUE(shows(studio.draw().crop({0, 220}, {64, 292}), [](At) { return Rgb(0.5); })) << step;
    }
  }
}

class Rehearsal : public GlTest {
 protected:
  void rehearse(Renderer& renderer, const Studio& studio) const {
    renderer.rehearse(World(studio.scene).catalog(), studio.settings, {.target = framebuffer.target(), .scale = 0.5F},
                      gl::DryRun::Reach::Checks);
  }

  gl::Framebuffer framebuffer{{.size = {8, 8}, .attachments = {{gl::Format::Rgba8}, {gl::Format::Depth24Stencil8}}}};
};

TEST_F(Rehearsal, ReachesEveryProgramThatTheTourNeeds) {
  Studio studio = Studio::bundled("default.toml", {96, 54});
  rehearse(studio.renderer, studio);
  const std::size_t programs = studio.renderer.programCount();
  Settings user;
  user.quality = qualityUnderTest();
  World world(studio.scene);
  const gl::DryRun unseen(gl::DryRun::Reach::Checks);
  for (world.startTour(); world.touring(); world.advance(0.25)) {
    studio.renderer.draw(world.frame(), world.shownSettings(user),
                         {.target = {framebuffer.target().framebuffer, {.size = {640, 360}}}});
    studio.renderer.requestPick(world.frame(), {640, 360}, {320, 180});
    ASSERT_EQ(studio.renderer.programCount(), programs) << "at " << world.time();
  }
}

TEST_F(Rehearsal, LightsAmongMovingSpheresNeedNoFurtherProgram) {
  std::string text;
  for (int i = 0; i < 20; ++i)
    text += fmt::format("[[body]]\nradius = 2\norbit = {{ distance = {}, period = {} }}\n", 8 + i, 9 + i);
  for (int i = 0; i < 6; ++i)
    text += fmt::format("[[light]]\nrange = 25\nposition = [{}, 2, {}]\n", 9 * i - 25, i * i - 12);
  Studio studio(text);
  rehearse(studio.renderer, studio);
  const std::size_t programs = studio.renderer.programCount();
  for (int step = 0; step < 40; ++step) {
    studio.look({0, 40, 70}, Vec(0), 45, 0.7 * step);
    EXPECT_GT(luma(studio.draw().sum()), 1);
  }
  EXPECT_EQ(studio.renderer.programCount(), programs);
}

TEST_F(Rehearsal, NamesAMistakeInAnyShaderThatTheSceneCouldUse) {
  const Studio studio("[[belt]]\ncount = 10\n");
  for (const auto& [file, mistake] : {std::pair{"post/edges.frag", "not GLSL"},
                                      {"drawables/asteroids/impostor.frag", "#if !LIT\nnot GLSL\n#endif"},
                                      {"drawables/shield.frag", "not GLSL"}}) {
    const ScratchFolder folder;
    std::filesystem::copy(bundleFolder() / "shaders", folder.path(), std::filesystem::copy_options::recursive);
    folder.write(file, readFile(folder.path() / file) + mistake + "\n");
    Renderer renderer(folder.path());
    EXPECT_THAT(errorFrom([&] { rehearse(renderer, studio); }), testing::HasSubstr(std::string(file) + ":"));
  }
}

using Qualities = GlTest;

TEST_F(Qualities, HighKeepsStripesSharpOnASlantedFloor) {
  const auto stripes = [](glm::dvec2 at) { return Pixel(Pixel::value_type(static_cast<int>(at.x * 32) % 2 * 255)); };
  Studio studio("ambient = [1, 1, 1]\n" +
                    quad({.right = {1, 0, 0}, .up = {0, 0, -1}}, "texture = " + imageFile({512, 512}, stripes)),
                {64, 16});
  studio.look({0, 0.6, 5}, Vec(0), 2.3);  // A stripe is five pixels wide.
  const auto contrastAt = [&](Quality quality) {
    studio.settings.quality = quality;
    const Picture row = studio.draw().crop({0, 8}, {64, 1});
    return Picture(row.size(), [&](At pixel) { return glm::abs(row[pixel] - row.mean()); }).mean().g;
  };
  EXPECT_GT(contrastAt(Quality::High), 2 * contrastAt(Quality::Low));
  EXPECT_GT(contrastAt(Quality::High), 0.3);
}

TEST_F(Qualities, HighSoftensTheEdgeOfAShadow) {
  Studio studio("[[part]]\nname = 'Stage'\n" + quad({.right = {2, 0, 0}, .up = {0, 2, 0}}, "parent = 'Stage'") +
                    quad({.center = {1.5, 0, 1}, .right = {0.5, 0, 0}}, "parent = 'Stage'") + sunlight({-1, 0, -1}),
                {128, 128});
  studio.look({0, 0, 3}, Vec(0), 2);
  const auto penumbraAt = [&](Quality quality) {
    studio.settings.quality = quality;
    int pixels = 0;
    studio.draw().forEach([&](At, const Rgb& color) { pixels += color.g > 0.05 && color.g < 0.65; });
    return pixels;
  };
  EXPECT_GT(penumbraAt(Quality::Low), 0);
  EXPECT_GT(penumbraAt(Quality::High), 2 * penumbraAt(Quality::Low));
}

}  // namespace

}  // namespace orrery::test
