// A scene's own surface shaders and effects.
#include "app/bundle.hpp"
#include "assets/support.hpp"
#include "studio.hpp"

namespace orrery::test {
namespace {

using testing::HasSubstr;

std::string surfaceShader(const std::string& name, const std::string& text) {
  propFolder().write(name, text);
  return "shader = '" + name + "'\n";
}

std::string example(const std::string& name) {
  return "shader = '''" + toText(bundleFolder() / "shaders" / "examples" / name) + "'''\n";
}

using OwnSurface = GlTest;

TEST_F(OwnSurface, ColorsSpheresModelsAndBeltsNearAndFarWithItsUniforms) {
  // Its own luminance() and tint stand beside Orrery's, and its comment is not ASCII.
  const std::string keys =
      surfaceShader(
          "flat.glsl",
          "// \xC2\xB5\nuniform vec3 tint;\nuniform int count;\nfloat luminance(vec3 c) { return c.r; }\n"
          "vec4 shade(Surface surface) { return vec4(tint * float(count) * luminance(vec3(1, 0, 0)), 1); }\n") +
      "uniforms = { tint = [0.1, 0, 0.3], count = 2 }\n";
  const Rgb expected(0.2, 0, 0.6);
  for (const std::string& entry : {ball(Vec(0), 2, keys), quad({.right = {3, 0, 0}, .up = {0, 3, 0}}, keys)}) {
    Studio studio(entry);
    studio.look({0, 0, 3});
    EXPECT_TRUE(shows(studio.draw().mean(), expected));
    EXPECT_EQ(studio.pick({32, 32}), Selection(ObjectIndex{0}));
  }
  Studio belt("[[belt]]\ncount = 3000\n" + keys);
  for (const Vec& eye : {Vec(0, 3, 100), Vec(0, 400, 1)}) {
    belt.look(eye, {0, 0, 99});
    const Rgb sum = belt.draw().sum();
    EXPECT_GT(sum.b, 0.1);
    EXPECT_NEAR(sum.r / sum.b, 1 / 3.0, 0.02);
    EXPECT_EQ(sum.g, 0);
  }
}

TEST_F(OwnSurface, ItsOpacityShowsWhatIsBehind) {
  Studio studio(ball(Vec(0), 1, surfaceShader("half.glsl", "vec4 shade(Surface s) { return vec4(0.8, 0, 0, 0.25); }")) +
                ball({0, 0, -9}, 5, glowing({0, 0, 1})));
  studio.look({0, 0, 3});
  EXPECT_TRUE(shows(studio.draw()[{32, 32}], {0.2, 0, 0.75}));
}

TEST_F(OwnSurface, PhongByNameOrInFullIsTheUsualPictureWithItsShadows) {
  const auto pictureWith = [](const std::string& shader, bool shadows = true) {
    Studio studio("ambient = [0.1, 0.1, 0.1]\n" + sunlight({-0.5, 0, -1}) + ball({1, 0, 2}, 0.3) +
                  "[[light]]\nkind = 'spot'\nposition = [0, 1, 4]\ncone = [10, 25]\nrange = 9\nshadows = false\n" +
                  ball(Vec(0), 1, "color = [0.5, 0.3, 0.1]\nspecular = [0.4, 0.4, 0.4]\n" + shader));
    studio.settings.msaa = Msaa::Shader;
    studio.look({0, 0, 3});
    return studio.drawWith(Switch::Shadows, shadows);
  };
  const Picture usual = pictureWith("");
  EXPECT_GT(shareChanged(usual, pictureWith("", false), 20), 0.01);
  EXPECT_TRUE(
      shows(pictureWith(surfaceShader("usual.glsl", "vec4 shade(Surface s) { return vec4(phong(s), 1); }")), usual));
  EXPECT_TRUE(shows(pictureWith(example("phong.glsl")), usual));
  for (const char* name : {"toon.glsl", "hologram.glsl"}) EXPECT_GT(luma(pictureWith(example(name)).mean()), 0.01);
}

TEST_F(OwnSurface, AMistakeNamesTheUsersFileAndLine) {
  const auto errorOf = [](const std::string& text, const std::string& keys = "") {
    Studio studio(ball(Vec(0), 1, surfaceShader("mine.glsl", text) + keys));
    studio.look({0, 0, 3});
    return errorFrom([&] { studio.draw(); });
  };
  EXPECT_THAT(errorOf("\n\nvec4 shade(Surface s) { return typo; }"), HasSubstr("mine.glsl:3: "));
  EXPECT_THAT(errorOf("vec4 shader(Surface s) { return vec4(1); }"),
              HasSubstr("mine.glsl:1: it must define vec4 shade"));
  EXPECT_THAT(errorOf("\nuniform float level;\nvec4 shade(Surface s) { return vec4(level); }"),
              HasSubstr("mine.glsl:2: the uniform 'level' is declared but never set"));
  EXPECT_THAT(errorOf("vec4 shade(Surface s) { return vec4(1); }", "uniforms = { levle = 1 }"),
              HasSubstr("mine.glsl: the uniform 'levle' is set but not declared"));
}

class OwnEffect : public GlTest {
 protected:
  static std::string effect(const std::string& name, const std::string& declarations, const std::string& color,
                            const std::string& keys = "") {
    propFolder().write(name + ".frag",
                       "#version 330 core\nuniform sampler2D image;\nin vec2 uv;\nout vec4 outColor;\n" + declarations +
                           "\nvoid main() { outColor = " + color + "; }\n");
    return "[[effect]]\nshader = '" + name + ".frag'\n" + keys + "\n";
  }

  static void start(Studio& studio) {
    studio.settings.effects = studio.scene.effects;
    studio.lookAtCards();
  }

  const std::string gray = card({-99, -99}, {99, 99}, Rgb(0.2));
};

TEST_F(OwnEffect, RunsInTheFilesOrderInLinearLightAndFollowsItsSettings) {
  Studio studio(gray +
                effect("lift", "uniform float amount;", "texture(image, uv) + amount", "uniforms = { amount = 0.1 }") +
                effect("double", "", "2.0 * texture(image, uv)"));
  start(studio);
  EXPECT_TRUE(shows(studio.draw().mean(), Rgb(0.6)));
  SettingsChange{.switches = {{"double", false}}, .values = {{"lift.amount", {0.3}}}}.applyTo(studio.settings);
  EXPECT_TRUE(shows(studio.draw().mean(), Rgb(0.5)));
  SettingsChange{.switches = {{"effects", false}}}.applyTo(studio.settings);
  EXPECT_TRUE(shows(studio.draw().mean(), Rgb(0.2)));
}

TEST_F(OwnEffect, MayReadTheTimeTheResolutionAndTheDepth) {
  Studio studio(gray + effect("facts", "uniform float time;\nuniform vec2 resolution;\nuniform sampler2D depth;",
                              "vec4(time, resolution.x / 256.0, texture(depth, uv).r / 2000.0, 1)"));
  start(studio);
  studio.frame.time = 0.125;
  for (const Msaa mode : kOffscreenModes) {
    studio.settings.msaa = mode;
    EXPECT_TRUE(shows(studio.draw().mean(), {0.125, 0.25, 0.5}));
  }
}

TEST_F(OwnEffect, ReadsItsOwnLastResultUntilACut) {
  Studio studio(gray + effect("sum", "uniform sampler2D previous;", "texture(previous, uv) + 0.1"));
  start(studio);
  for (const double expected : {0.3, 0.4, 0.5}) EXPECT_TRUE(shows(studio.draw().mean(), Rgb(expected)));
  studio.frame.cut = true;
  EXPECT_TRUE(shows(studio.draw().mean(), Rgb(0.3)));
}

TEST_F(OwnEffect, TheExamplesChangeThePictureAndAMistakeIsNamed) {
  for (const char* name : {"fringe.frag", "scanlines.frag"}) {
    Studio studio(card({40, -99}, {99, 99}, Rgb(0.5)) + "[[effect]]\n" + example(name), {256, 16});
    start(studio);
    const Picture changed = studio.draw();
    studio.settings.effects.clear();
    EXPECT_GT(shareChanged(changed, studio.draw(), 20), 0.005) << name;
  }
  Studio studio(gray + effect("broken", "", "typo"));
  start(studio);
  EXPECT_THAT(errorFrom([&] { studio.draw(); }), HasSubstr("broken.frag:6: "));
}

}  // namespace

}  // namespace orrery::test
