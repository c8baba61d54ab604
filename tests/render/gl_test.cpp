// Framebuffers and shaders, without a scene.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/bundle.hpp"
#include "assets/support.hpp"
#include "gl/context.hpp"
#include "gl/geometry.hpp"
#include "gl/shader_library.hpp"
#include "gl/state.hpp"
#include "gl/workarounds.hpp"
#include "render/resources/texture_cache.hpp"
#include "studio.hpp"

namespace orrery::test {
namespace {

using gl::Format;
using gl::Storage;
using testing::HasSubstr;

constexpr std::string_view kWholeScreen = R"(#version 330 core
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, -0.5, 1); })";

/// Runs a fragment shader on every pixel, leaving a depth of 0.25 and a stencil value of 77.
void paint(const gl::Framebuffer& framebuffer, const std::string& fragment) {
  const ScratchFolder folder;
  folder.write("paint.vert", kWholeScreen);
  folder.write("paint.frag", "#version 330 core\n" + fragment);
  gl::ShaderLibrary shaders(folder.path());
  const auto noVertices = gl::VertexArrayHandle::make();
  gl::begin({.target = framebuffer.target(), .clear = {.depthStencil = true}});
  gl::apply({.depth = gl::Depth::Write});
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_ALWAYS, 77, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  shaders.use({"paint.vert", "paint.frag"});
  glBindVertexArray(noVertices.id());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisable(GL_STENCIL_TEST);
}

class Attachments : public GlTest, public testing::WithParamInterface<std::tuple<Storage, int>> {};

TEST_P(Attachments, OfEveryFormatGiveBackWhatWasDrawnAtEachPixel) {
  const auto [storage, samples] = GetParam();
  // The depth attachment stands among the colors, which must still take the shader's outputs in order.
  const gl::Framebuffer framebuffer({.label = "test",
                                     .size = {7, 5},
                                     .samples = samples,
                                     .attachments = {{Format::Rgba8, storage},
                                                     {Format::Depth24Stencil8, storage},
                                                     {Format::R32I, storage},
                                                     {Format::Rgba16F, storage},
                                                     {Format::Rgba32F, storage}}});
  paint(framebuffer, R"(
      layout(location = 0) out vec4 bytes;
      layout(location = 1) out int id;
      layout(location = 2) out vec4 halves;
      layout(location = 3) out vec4 floats;
      void main() {
        vec2 pixel = floor(gl_FragCoord.xy);
        bytes = vec4(pixel / 255.0, 2, -1);
        id = 2000000001 + int(pixel.x) + 10 * int(pixel.y);
        halves = vec4(pixel, 1000, -0.5);
        floats = vec4(pixel, 1048577, 1);
      })");

  for (const At pixel : {At(0, 0), At(6, 4), At(2, 3)}) {
    const auto color = [&](std::size_t index) { return std::get<glm::vec4>(framebuffer.readPixel(index, pixel)); };
    EXPECT_EQ(glm::round(255.0F * color(0)), glm::vec4(pixel, 255, 0));
    EXPECT_EQ(std::get<int>(framebuffer.readPixel(2, pixel)), 2000000001 + pixel.x + 10 * pixel.y);
    EXPECT_EQ(color(3), glm::vec4(pixel, 1000, -0.5));
    EXPECT_EQ(color(4), glm::vec4(pixel, 1048577, 1));
    const auto depthStencil = std::get<gl::DepthStencil>(framebuffer.readPixel(1, pixel));
    EXPECT_NEAR(depthStencil.depth, 0.25, 1e-6);
    EXPECT_EQ(depthStencil.stencil, 77);
  }

  GLint kind = 0;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.target().framebuffer);
  glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                        &kind);
  EXPECT_EQ(kind, storage == Storage::Texture ? GL_TEXTURE : GL_RENDERBUFFER);
}

INSTANTIATE_TEST_SUITE_P(, Attachments,
                         testing::Combine(testing::Values(Storage::Texture, Storage::Renderbuffer),
                                          testing::Values(1, 4)));

using Framebuffers = GlTest;

TEST_F(Framebuffers, SamplesAreHeldToWhatTheDriverOffers) {
  const auto granted = [](int samples) {
    return gl::Framebuffer({.size = {3, 3}, .samples = samples, .attachments = {{Format::Rgba16F}}}).samples();
  };
  EXPECT_EQ(granted(1), 1);
  EXPECT_GE(granted(2), 2);
  EXPECT_GE(granted(4), 4);
  EXPECT_EQ(granted(1000), gl::mostSamples());
}

TEST_F(Framebuffers, APoolLendsEachToOneHolderAndFreesThoseThatLieIdle) {
  const gl::FramebufferSpec spec{.size = {4, 4}, .attachments = {{Format::Rgba8}}};
  gl::TargetPool pool;
  const gl::RenderTarget held = pool.acquire(spec);
  const std::weak_ptr<const gl::Framebuffer> returned = pool.acquire(spec);
  EXPECT_NE(returned.lock(), held);
  pool.endFrame();
  const gl::RenderTarget::element_type* again = pool.acquire(spec).get();
  EXPECT_EQ(again, returned.lock().get());
  EXPECT_EQ(pool.acquire({.size = {9, 2}, .attachments = spec.attachments})->texture().size(), Size(9, 2));
  pool.endFrame();
  pool.endFrame();
  EXPECT_TRUE(returned.expired());
}

TEST_F(Framebuffers, TooLargeASizeIsAnErrorThatNamesIt) {
  const auto make = [] { gl::Framebuffer({.label = "huge", .size = {1000000, 1}, .attachments = {{Format::Rgba8}}}); };
  EXPECT_THAT(errorFrom(make), HasSubstr("huge framebuffer at 1000000x1"));
}

TEST_F(Framebuffers, ImagesAreReadTopRowFirst) {
  const gl::Framebuffer framebuffer({.size = {3, 5}, .attachments = {{Format::Rgba8}}});
  paint(framebuffer, "out vec4 color; void main() { color = vec4(floor(gl_FragCoord.xy) / 255.0, 0, 0); }");
  const Image image = gl::readImage(framebuffer.target());
  for (int y = 0; y < 5; ++y) EXPECT_EQ(image.at(2, y), Pixel(2, 4 - y, 0, 255));
}

using UniformRelay = GlTest;

/// The stages share `both`, and `many` may be too long for the varyings. Gives the pixel that the program draws.
glm::vec4 drawnWithUniforms(gl::Relay relay, int count) {
  const ScratchFolder folder;
  folder.write("sum.vert", R"(#version 330 core
uniform float both;
out float seen;
void main() {
  seen = both;
  gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1);
})");
  folder.write("sum.frag", fmt::format(R"(#version 330 core
uniform float both;
uniform int whole;  // A comment; with a semicolon.
uniform mat3 turn;
uniform vec4 many[{}];
in float seen;
out vec4 color;
void main() {{
  color = vec4(seen + both, whole, turn[2].y, 0);
  for (int i = 0; i < many.length(); ++i) color.a += length(many[i]);
}})",
                                       count));
  const gl::Framebuffer framebuffer({.size = {1, 1}, .attachments = {{Format::Rgba32F}}});
  gl::ShaderLibrary shaders(folder.path());
  const gl::Program& program = shaders.use({"sum.vert", "sum.frag", {}, relay});
  program.set("both", 1.5F);
  program.set("whole", -7);
  program.set("turn", glm::mat3(1, 2, 3, 4, 5, 6, 7, 8, 9));
  program.set("many", std::vector(count, glm::vec4(1)));
  gl::begin({.target = framebuffer.target()});
  gl::apply({});
  gl::Geometry().draw(program, gl::Primitive::Triangles, {.count = 3});
  return std::get<glm::vec4>(framebuffer.readPixel(0, {0, 0}));
}

TEST_F(UniformRelay, ChangesNoValueWhetherOrNotTheVaryingsHaveRoom) {
  for (const gl::Relay relay : {gl::Relay::Off, gl::Relay::On}) {
    for (const int count : {2, 100}) EXPECT_EQ(drawnWithUniforms(relay, count), glm::vec4(3, -7, 8, 2 * count));
  }
}

// A relayed program that does not link is silently replaced by the plain one, so no picture would show the fault.
TEST_F(UniformRelay, ServesTheCostlyShaders) {
  if (!gl::workarounds().relayUniforms) GTEST_SKIP() << "only llvmpipe is given relayed programs";
  gl::Defines defines{{"UNROLLED_LIGHTS", 5},
                      {"UNROLLED_ECLIPSES", 2},
                      {"SHOW_NORMALS", 0},
                      {"ANISOTROPY_BY_HAND", 0},
                      {"GGX", 0},
                      {"SOFT_SHADOWS", 0},
                      {"OTHER_SHADOWS", 0},
                      {"ASTEROID", 0},
                      {"PLANET_SHINE", 1},
                      {"NIGHT_MAP", 0}};
  for (const char* feature :
       {"DIFFUSE", "SPECULAR", "EMISSIVE", "TRANSPARENT", "MIRROR", "ATMOSPHERE", "RING_SHADOW", "SHADOW_MAP"}) {
    defines.push_back({feature, 1});
  }
  gl::ShaderLibrary shaders(bundleFolder() / "shaders");
  for (const auto& [vertex, fragment] : {std::pair{"drawables/model.vert", "drawables/mesh.frag"},
                                         {"drawables/sphere.vert", "drawables/sphere.frag"},
                                         {"drawables/rings.vert", "drawables/rings.frag"},
                                         {"drawables/limb.vert", "drawables/atmosphere.frag"}}) {
    EXPECT_TRUE(shaders.use({vertex, fragment, defines}).relayed()) << fragment;
  }
}

using Reloading = GlTest;

TEST_F(Reloading, SharesTheImagesWhoseFilesHaveNotChanged) {
  const ScratchFolder folder;
  const MapRequest kept{.path = folder.path() / "kept.png"};
  const MapRequest saved{.path = folder.path() / "saved.png"};
  for (const Path& path : {kept.path, saved.path}) saveImage(path, Image({2, 2}));
  TextureCache before;
  before.preload({kept, saved}, {}, {}, nullptr);
  saveImage(saved.path, Image({40, 20}));
  TextureCache after;
  after.preload({kept, saved}, {}, {}, &before);
  EXPECT_EQ(&after.map(kept), &before.map(kept));
  EXPECT_EQ(after.map(saved).texture.size(), Size(40, 20));
}

class Uniforms : public GlTest {
 protected:
  Uniforms() {
    folder.write("whole.vert", kWholeScreen);
    folder.write(
        "tint.frag",
        "#version 330 core\n/* Any text at all:\n \xC2\xB5 */\nuniform vec4 tint;\nuniform float unused, gain = 2.0;\n"
        "out vec4 color;\nvoid main() { color = gain * tint; }\n");
  }

  const gl::Program& program() { return shaders.use({"whole.vert", "tint.frag"}); }
  std::string errorOfDraw() {
    gl::begin({.target = framebuffer.target()});
    return errorFrom([&] { gl::Geometry().draw(program(), gl::Primitive::Triangles, {.count = 3}); });
  }

  ScratchFolder folder;
  gl::ShaderLibrary shaders{folder.path()};
  gl::Framebuffer framebuffer{{.size = {1, 1}, .attachments = {{Format::Rgba8}}}};
};

TEST_F(Uniforms, OneThatIsSetButNotDeclaredIsNamedUnlikeOneThatTheCompilerDropped) {
  EXPECT_THAT(errorFrom([&] { program().set("tnit", 1.0F); }),
              testing::ContainsRegex("tint.frag.*'tnit' is set but not declared"));
  EXPECT_NO_THROW(program().set("unused", 1.0F));
}

TEST_F(Uniforms, OneThatIsNeverSetIsNamedWithItsLine) {
  EXPECT_THAT(errorOfDraw(), HasSubstr("tint.frag:4: the uniform 'tint' is declared but never set"));
}

TEST_F(Uniforms, OneOfAnotherTypeIsNamed) {
  EXPECT_THAT(errorFrom([&] { program().set("tint", 1.0F); }),
              HasSubstr("tint.frag:4: the uniform 'tint' is set with"));
}

class BrokenShader : public GlTest {
 protected:
  std::string errorOf(std::string_view fragment) const {
    folder.write("good.vert", kWholeScreen);
    folder.write("bad.frag", fragment);
    return errorFrom([&] { gl::ShaderLibrary(folder.path()).use({"good.vert", "bad.frag"}); });
  }

  ScratchFolder folder;
};

TEST_F(BrokenShader, IsNamedWithItsLineAndCause) {
  folder.write("lib/fine.glsl", "\n\n\nfloat one() { return 1.0; }\n");
  const std::string error =
      errorOf("#version 330 core\n#include \"lib/fine.glsl\"\nout vec4 color;\nvoid main() { color = misspelt; }\n");
  EXPECT_THAT(error, HasSubstr("bad.frag:4: "));
  EXPECT_THAT(error, HasSubstr("misspelt"));
}

TEST_F(BrokenShader, IsNamedByTheIncludedFileThatHoldsTheMistake) {
  folder.write("lib/wrong.glsl", "// A comment.\n\nfloat one() { return misspelt; }\n");
  EXPECT_THAT(errorOf("#version 330 core\n#include \"lib/wrong.glsl\"\nvoid main() {}\n"), HasSubstr("wrong.glsl:3: "));
}

TEST_F(BrokenShader, NamesAMissingInclude) {
  EXPECT_THAT(errorOf("#version 330 core\n#include \"absent.glsl\"\nvoid main() {}\n"), HasSubstr("absent.glsl"));
}

TEST_F(BrokenShader, NamesBothFilesIfTheyDoNotLink) {
  const std::string error = errorOf("#version 330 core\nvec4 absent();\nout vec4 c;\nvoid main() { c = absent(); }\n");
  EXPECT_THAT(error, HasSubstr("bad.frag"));
  EXPECT_THAT(error, HasSubstr("good.vert"));
}

}  // namespace
}  // namespace orrery::test
