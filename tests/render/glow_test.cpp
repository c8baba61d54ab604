#include "render/props.hpp"
#include "render/studio.hpp"
#include "world/frame/items.hpp"

namespace orrery::test {
namespace {

using Glowing = GlTest;

TEST_F(Glowing, AParticleAddsTheLightOfItsProfileAndNoneBehindASolid) {
  constexpr double kRadius = 10;
  Studio studio(card({0, -32}, {32, 32}, Rgb(0)));
  studio.settings.msaa = Msaa::Shader;
  const auto lightFrom = [&](const Vec& place) {
    studio.lookAtCards();
    addParticles(studio.frame,
                 {{.position = place - studio.frame.camera.eye, .radius = kRadius, .color = Color(0.8F)}});
    return studio.draw().sum().g;
  };
  // (1 - r²)³ sums to a quarter of the disc's area.
  const double whole = 0.8 * kPi * kRadius * kRadius / 4;
  EXPECT_NEAR(lightFrom({-16, 0, 0}), whole, 0.03 * whole);
  EXPECT_EQ(lightFrom({16, 0, -2}), 0);
}

TEST_F(Glowing, ABeamKeepsWithinItsConeAndGoesOutWithItsLight) {
  Studio studio(
      "[[light]]\nkind = 'spot'\nposition = [-1, 0, 0]\ndirection = [1, 0, 0]\nrange = 2\ncone = [10, 20]\nbeam = 1\n");
  studio.settings.msaa = Msaa::Shader;
  studio.look({0, 0, 4});
  const Picture picture = studio.draw();
  EXPECT_GT(picture[studio.pixelOf({-0.5, 0, 0})].g, 0.1);
  EXPECT_EQ(picture[studio.pixelOf({-0.5, 0.3, 0})].g, 0);
  EXPECT_EQ(picture[studio.pixelOf({-1.2, 0, 0})].g, 0);
  EXPECT_EQ(studio.drawWith(Switch::SpotLights, false).sum().g, 0);
}

TEST_F(Glowing, AnOrbitLineLiesOnTheOrbit) {
  Studio studio("[[body]]\nradius = 0.1\norbit = { distance = 3, period = 10 }\n", {128, 128});
  studio.look({0, 10, 0.01});
  int onOrbit = 0;
  studio.drawWith(Switch::Orbits).forEach([&](At pixel, const Rgb& color) {
    if (color.b == 0) return;
    EXPECT_NEAR(glm::length(studio.ray(pixel).onPlane(kUp)), 3, 0.07);
    ++onOrbit;
  });
  EXPECT_GT(onOrbit, 200);
  EXPECT_EQ(studio.draw().sum().b, 0);
}

}  // namespace
}  // namespace orrery::test
