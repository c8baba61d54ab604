#include "studio.hpp"

#include <algorithm>

#include <cmath>

#include "app/bundle.hpp"
#include "app/headless_context.hpp"
#include "gl/context.hpp"
#include "scene/reader.hpp"
#include "world/world.hpp"

namespace orrery::test {
namespace {

class SharedContext : public testing::Environment {
  void SetUp() override { context_.emplace(); }
  void TearDown() override { context_.reset(); }

  std::optional<HeadlessContext> context_;
};

[[maybe_unused]] const auto* const kContext = testing::AddGlobalTestEnvironment(new SharedContext);

Scene read(const Path& file) {
  Warnings warnings;
  return readScene(file, bundleFolder(), warnings);
}

}  // namespace

Quality qualityUnderTest() {
  const char* name = std::getenv("ORRERY_TEST_QUALITY");
  return name && name == nameOf(Quality::High) ? Quality::High : Quality::Low;
}

void GlTest::TearDown() { EXPECT_NO_THROW(gl::checkErrors()); }

Vec Ray::onPlane(const Vec& normal, const Vec& point) const {
  return at(glm::dot(point - origin, normal) / glm::dot(direction, normal));
}

std::optional<Vec> Ray::onSphere(const Vec& center, double radius) const {
  const double passes = miss(center);
  if (passes > 0.92 * radius) return {};
  return at(glm::dot(center - origin, direction) - std::sqrt(radius * radius - passes * passes));
}

Picture readPicture(const gl::Target& target) {
  const At origin = target.viewport.origin;
  const At size = target.viewport.size;
  std::vector<glm::vec4> pixels(size.x * size.y);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
  glReadPixels(origin.x, origin.y, size.x, size.y, GL_RGBA, GL_FLOAT, pixels.data());
  gl::checkErrors();
  Picture picture(size, [&](At pixel) { return toLinear(pixels[(size.y - 1 - pixel.y) * size.x + pixel.x]); });
  EXPECT_TRUE(std::isfinite(luma(picture.sum()))) << "a pixel is not finite";
  return picture;
}

Studio::Studio(const std::string& text, At pictureSize)
    : Studio(read(propFolder().write("scene.toml", text)), pictureSize) {}

Studio Studio::bundled(const std::string& name, At pictureSize) {
  return {read(bundleFolder() / "scenes" / name), pictureSize};
}

Studio::Studio(Scene drawn, At pictureSize)
    : scene(std::move(drawn)), renderer(bundleFolder() / "shaders"), frame(World(scene).frame()), size(pictureSize) {
  settings.set(SwitchGroup::Effects, false);
  settings.set(SwitchGroup::Overlays, false);
  settings.set(Switch::PlanetShine, false);
  settings.msaa = Msaa::Off;
  settings.quality = qualityUnderTest();
}

void Studio::look(const Vec& eye, const Vec& at, double fov, double time) {
  frame = World(scene, {.time = time, .eye = eye, .lookAt = at, .fov = fov}).frame();
  frame.seconds = 1.0 / 60;
  frame.cut = false;
}

void Studio::lookAtCards(glm::dvec2 center) {
  constexpr double kDistance = 1000;
  look({center, kDistance}, {center, 0}, glm::degrees(2 * std::atan(size.y / (2 * kDistance))));
}

Picture Studio::draw() {
  // Eight bits would hide a NaN.
  const gl::RenderTarget framebuffer =
      targets_.acquire({.label = "test",
                        .size = size + 2 * offset,
                        .attachments = {{gl::Format::Rgba32F}, {gl::Format::Depth24Stencil8}}});
  const gl::Target target{.framebuffer = framebuffer->target().framebuffer, .viewport = {offset, size}};
  renderer.draw(frame, settings, {.target = target, .scale = renderScale, .displayScale = displayScale});
  return readPicture(target);
}

Picture Studio::drawWith(Switch id, bool on) {
  const Settings before = settings;
  settings.set(id, on);
  Picture picture = draw();
  settings = before;
  return picture;
}

Selection Studio::pick(At pixel) {
  renderer.requestPick(frame, size, pixel);
  const std::optional<Selection> picked = renderer.takePick(gl::Wait::Yes);
  EXPECT_TRUE(picked) << "the pick was not answered";
  return picked.value_or(Selection());
}

const AsteroidField& Studio::belt() const {
  const auto isBelt = [](const DrawItem& item) { return std::holds_alternative<BeltShape>(item.shape); };
  return *std::get<BeltShape>(std::ranges::find_if(frame.items, isBelt)->shape).field;
}

double Studio::focalLength() const { return size.y / (2 * std::tan(glm::radians(frame.camera.fov) / 2)); }

Ray Studio::ray(At pixel) const {
  const glm::dvec2 fromMiddle = glm::dvec2(pixel) + 0.5 - glm::dvec2(size) / 2.0;
  return {frame.camera.eye,
          frame.camera.orientation * glm::normalize(Vec(fromMiddle.x, -fromMiddle.y, -focalLength()))};
}

At Studio::pixelOf(const Vec& point) const {
  const Vec inView = glm::conjugate(frame.camera.orientation) * (point - frame.camera.eye);
  return glm::floor(glm::dvec2(size) / 2.0 + glm::dvec2(-inView.x, inView.y) * focalLength() / inView.z);
}

}  // namespace orrery::test
