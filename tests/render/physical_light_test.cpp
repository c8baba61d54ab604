// GGX, light from the sky and from planets, and lamps that show by night.
#include <fmt/format.h>
#include "studio.hpp"

namespace orrery::test {
namespace {

/// The BRDF as appendix B of the glTF 2.0 specification writes it.
Rgb gltfBrdf(const Rgb& base, double metallic, double roughness, const Vec& n, const Vec& l, const Vec& v) {
  const Vec h = glm::normalize(l + v);
  const double a2 = std::pow(roughness, 4);
  const double d = a2 / (kPi * std::pow(std::pow(glm::dot(n, h), 2) * (a2 - 1) + 1, 2));
  const auto masking = [&](const Vec& w) {
    return 2 * glm::dot(n, w) / (glm::dot(n, w) + std::sqrt(a2 + (1 - a2) * std::pow(glm::dot(n, w), 2)));
  };
  const double specular = d * masking(l) * masking(v) / (4 * glm::dot(n, l) * glm::dot(n, v));
  const Rgb f0 = glm::mix(Rgb(0.04), base, metallic);
  const Rgb fresnel = f0 + (1.0 - f0) * std::pow(1 - glm::dot(v, h), 5);
  return (1.0 - fresnel) * base * (1 - metallic) / kPi + fresnel * specular;
}

using Ggx = GlTest;

TEST_F(Ggx, IsGltfsBrdfTimesPiUnderEachKindOfLight) {
  const Rgb base(0.8, 0.5, 0.2);
  const Vec eye(0.4, 0.2, 3);
  const Vec lamp(3, 2, 4);
  for (const std::string kind : {"directional", "point", "spot"}) {
    for (const glm::dvec2 finish : {glm::dvec2(0, 0.3), {1, 0.5}, {0.5, 1}}) {
      Studio studio(
          ball(Vec(0), 1, fmt::format("color = {}\nmetallic = {}\nroughness = {}", toml(base), finish.x, finish.y)) +
          fmt::format("[[light]]\nkind = '{}'\nposition = {}\ndirection = {}\ncone = [40, 50]\nintensity = 0.3", kind,
                      toml(lamp), toml(-lamp)));
      studio.look(eye);
      EXPECT_TRUE(shows(studio.draw(),
                        [&](At pixel) -> std::optional<Rgb> {
                          const std::optional<Vec> n = studio.ray(pixel).onSphere();
                          if (!n) return {};
                          const Vec l = glm::normalize(kind == "directional" ? lamp : lamp - *n);
                          if (glm::dot(*n, l) <= 0) return Rgb(0);
                          return 0.3 * kPi * gltfBrdf(base, finish.x, finish.y, *n, l, glm::normalize(eye - *n)) *
                                 glm::dot(*n, l);
                        }))
          << kind << ", " << finish.x << ", " << finish.y;
    }
  }
}

TEST_F(Ggx, MapsGiveRoughnessInGreenAndMetalInBlue) {
  const auto pictureWith = [](const std::string& keys) {
    Studio studio(quad({}, "color = [0.9, 0.4, 0.2]\n" + keys) + sunlight({0.2, 0, -1}, "intensity = 0.1"));
    studio.look({0, 0, 2});
    return studio.draw();
  };
  const std::string map = plainImageFile({0, 102, 204, 255});
  const Picture mapped = pictureWith("roughness_map = " + map + "\nmetallic_map = " + map);
  EXPECT_TRUE(shows(mapped, pictureWith("roughness = 0.4\nmetallic = 0.8")));
  EXPECT_FALSE(shows(mapped, pictureWith("roughness = 0.8\nmetallic = 0.4")));
}

TEST_F(Ggx, TheSwitchShadesAPhongMaterialSoAndKeepsMatteWhiteAsBright) {
  Studio studio(ball(Vec(0), 1) + ball({1.2, 0, 0}, 0.1, "specular = [1, 1, 1]") +
                sunlight(-kFront, "intensity = 0.5"));
  studio.look({0, 0, 4});
  const Picture phong = studio.draw();
  const Picture ggx = studio.drawWith(Switch::Pbr);
  EXPECT_NEAR((ggx[{32, 32}].g / phong[{32, 32}].g), 0.96 + 0.04 / 4, 0.005);
}

std::string skyOf(const std::function<Rgb(double height)>& colorAt) {
  return "skybox = " + imageFile({64, 32}, [&](glm::dvec2 at) { return srgbPixel(colorAt(std::cos(kPi * at.y))); }) +
         "\n";
}

TEST_F(Ggx, WhiteMetalOrPaintVanishesUnderAnEvenSky) {
  for (const double metallic : {1.0, 0.0}) {
    for (const double roughness : {0.0, 0.4, 1.0}) {
      Studio studio(skyOf([](double) { return Rgb(0.5); }) +
                    ball(Vec(0), 1, fmt::format("metallic = {}\nroughness = {}", metallic, roughness)));
      studio.look({0, 0, 3});
      EXPECT_TRUE(shows(studio.draw(), [](At) { return Rgb(0.5); })) << metallic << ", " << roughness;
      EXPECT_EQ((studio.drawWith(Switch::SkyLight, false)[{32, 32}]), Rgb(0));
    }
  }
}

TEST_F(Ggx, ASkyThatIsBrightAboveIsMirroredSharplyAndLightsMatteByItsShareInView) {
  const std::string sky = skyOf([](double height) { return Rgb(height > 0 ? 0.8 : 0); });
  Studio mirror(sky + ball(Vec(0), 1, "metallic = 1\nroughness = 0"));
  mirror.look({0, 0, 3});
  EXPECT_TRUE(shows(mirror.draw()[{32, 28}], Rgb(0.8)));
  EXPECT_TRUE(shows(mirror.draw()[{32, 36}], Rgb(0)));
  Studio matte(sky + ball(Vec(0), 1, "roughness = 1"));
  matte.look({0, 0, 3});
  // The prefilter takes 48 samples into faces of 8 texels.
  EXPECT_TRUE(shows(
      matte.draw(),
      [&](At pixel) -> std::optional<Rgb> {
        const std::optional<Vec> n = matte.ray(pixel).onSphere();
        return n && std::abs(n->y) < 0.6 ? std::optional(Rgb(0.8 * (1 + n->y) / 2)) : std::nullopt;
      },
      10));
}

using PlanetShine = GlTest;

TEST_F(PlanetShine, LightsTheDarkSideOfAModelAsASumOverThePlanetWould) {
  // The quad faces the planet, with the sun behind it.
  const Rgb albedo(0.1, 0.3, 0.9);
  const Vec center(0, 0, 30);
  Studio studio(quad({}) + ball(center, 10, "color = " + toml(albedo)) + sunlight(kFront, "shadows = false"));
  studio.look({0, 0, 2});
  double irradiance = 0;
  constexpr int kRings = 400;
  const double widest = std::asin(10 / center.z);
  for (int ring = 0; ring < kRings; ++ring) {
    const double angle = widest * (ring + 0.5) / kRings;
    const Ray ray{Vec(0), {std::sin(angle), 0, std::cos(angle)}};
    const Vec point = ray.at(glm::dot(center, ray.direction) - std::sqrt(100 - std::pow(ray.miss(center), 2)));
    irradiance += (center - point).z / 10 * 2 * std::sin(angle) * std::cos(angle) * widest / kRings;
  }
  const Rgb shown = studio.drawWith(Switch::PlanetShine).mean();
  for (int channel = 0; channel < 3; ++channel) EXPECT_NEAR(shown[channel] / (albedo[channel] * irradiance), 1, 0.1);
  EXPECT_EQ(studio.drawWith(Switch::PlanetShine, false).sum(), Rgb(0));
}

using NightMap = GlTest;

TEST_F(NightMap, ShowsOnlyWhereTheSunIsDown) {
  Studio studio(ball(Vec(0), 1, "color = [0, 0, 0]\nnight_map = " + plainImageFile(srgbPixel({0.8, 0.4, 0}))) +
                sunlight({-1, 0, 0}));
  studio.look({0, 0, 3});
  EXPECT_TRUE(shows(studio.draw(), [&](At pixel) -> std::optional<Rgb> {
    const std::optional<Vec> n = studio.ray(pixel).onSphere();
    if (!n || std::abs(n->x) < 0.13) return {};
    return n->x < 0 ? Rgb(0.8, 0.4, 0) : Rgb(0);
  }));
}

using RingLight = GlTest;

TEST_F(RingLight, ASunInTheirPlaneLightsBothFaces) {
  Studio studio(ball(Vec(0), 1, "rings = {}") + sunlight(-kFront));
  for (const double height : {3.0, -3.0}) {
    studio.look({0, height, 5}, {0, 0, 1.8}, 5);
    EXPECT_GT(studio.draw().mean().g, 0.2) << height;
  }
}

}  // namespace

}  // namespace orrery::test
