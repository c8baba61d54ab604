// Each kind of shadow map, where a ray toward the light says that its shadow falls.
#include <fmt/format.h>
#include "studio.hpp"

namespace orrery::test {
namespace {

/// Whether a ray meets a quad. Nothing within `margin` of its edge, in shares of its size, where the filter blurs.
std::optional<bool> meets(const Ray& ray, const Quad& quad, double margin = 0.25) {
  const Vec offset = ray.onPlane(glm::cross(quad.right, quad.up), quad.center) - quad.center;
  if (glm::dot(offset + quad.center - ray.origin, ray.direction) < 0) return false;
  const auto along = [&](const Vec& side) { return std::abs(glm::dot(offset, side) / glm::dot(side, side)); };
  const double outside = std::max(along(quad.right), along(quad.up)) - 1;
  return std::abs(outside) < margin ? std::nullopt : std::optional(outside < 0);
}

/// The picture must be the unshadowed one times `lightLeft`, and that must be below 1 in over twenty pixels.
void expectShadows(Studio& studio, const std::function<std::optional<Rgb>(const Ray&)>& lightLeft) {
  const Picture unshadowed = studio.drawWith(Switch::Shadows, false);
  int dark = 0;
  EXPECT_TRUE(shows(
      studio.draw(),
      [&](At pixel) -> std::optional<Rgb> {
        const std::optional<Rgb> left = lightLeft(studio.ray(pixel));
        if (!left) return {};
        dark += luma(unshadowed[pixel] * (1.0 - *left)) > 0.005;
        return unshadowed[pixel] * *left;
      },
      3));
  EXPECT_GT(dark, 20);
}

std::optional<Rgb> leftBy(std::optional<bool> hidden) { return hidden ? std::optional(Rgb(!*hidden)) : std::nullopt; }

using CastShadows = GlTest;

TEST_F(CastShadows, AModelShadowsAPlanetUnderADirectionalLightAStarAndALamp) {
  const Quad ship{.center = {4, 0.5, 13}, .right = {0.8, 0, 0}, .up = {0, 1.1, 0}};
  const Vec sun(300, 0, 300);
  const std::string star = ball(sun, 1, "name = 'Star'") + "[[light]]\nparent = 'Star'\n";
  for (const std::string& light : {sunlight(-sun), star, "[[light]]\nposition = " + toml(sun) + "\n"}) {
    SCOPED_TRACE(light);
    Studio studio(ball(Vec(0), 10) + quad(ship) + light, {128, 128});
    studio.look({0, 0, 18}, {1, 0, 10}, 35);
    expectShadows(studio, [&](const Ray& ray) -> std::optional<Rgb> {
      const std::optional<Vec> point = ray.onSphere(Vec(0), 10);
      if (!point || meets(ray, ship) != false) return {};
      return leftBy(meets({*point, glm::normalize(light == sunlight(-sun) ? sun : sun - *point)}, ship));
    });
  }
}

TEST_F(CastShadows, AnAsteroidShadowsAPlanetAModelAndAnotherAsteroid) {
  const std::string belt = "[[belt]]\ncount = 2\ndistance = 12\nwidth = 0\nthickness = 0\nsize = [1, 1]\n";
  const Studio probe(belt);
  const Vec caster = probe.belt().asteroid(0, 0).position;
  const Vec other = probe.belt().asteroid(1, 0).position;
  const Vec toLight = glm::normalize(caster - other);
  const Vec aside = glm::cross(toLight, kUp);
  const Vec wall = caster - 5.0 * toLight;
  for (const std::string& receiver :
       {ball(wall - 50.0 * toLight, 50), quad({.center = wall, .right = 3.0 * aside, .up = {0, 3, 0}})}) {
    Studio studio(belt + receiver + sunlight(-toLight), {96, 96});
    studio.look(wall + 3.0 * toLight + 3.0 * aside, wall, 60);
    expectShadows(studio, [&](const Ray& ray) -> std::optional<Rgb> {
      const double miss = glm::distance(ray.onPlane(toLight, wall), wall);
      if (ray.miss(caster) < 1.1 || miss > 2.5 || (miss > 0.25 && miss < 1.3)) return {};
      return Rgb(miss > 1);
    });
  }
  Studio studio(belt + sunlight(-toLight), {96, 96});
  studio.look(other + 4.0 * toLight, other, 5);
  EXPECT_GT(studio.drawWith(Switch::Shadows, false).mean().g, 0.02);
  EXPECT_LT(studio.draw().mean().g, 0.002);
}

TEST_F(CastShadows, EachOfSeveralLampsOverALargeFloorCastsItsOwn) {
  const Quad table{.center = {0, 0, 1}, .right = {0.6, 0, 0}, .up = {0, 0.6, 0}};
  const std::array<Vec, 3> lamps{{{2, 0, 3}, {-2, 1.5, 3}, {0, -1.5, 2}}};
  std::string text = quad({.right = {100, 0, 0}, .up = {0, 100, 0}}) + quad(table);
  for (int i = 0; i < 3; ++i) {
    Rgb color(0);
    color[i] = 1;
    text += fmt::format("[[light]]\nposition = {}\ncolor = {}\n", toml(lamps[i]), toml(color));
    if (i == 0) text += "kind = 'spot'\ndirection = [-2, 0, -3]\ncone = [40, 50]\n";
  }
  Studio studio(text, {160, 160});
  studio.look({0, 0, 9});
  expectShadows(studio, [&](const Ray& ray) -> std::optional<Rgb> {
    if (meets(ray, table) != false) return {};
    const Vec point = ray.onPlane(kFront);
    Rgb left(1);
    for (int i = 0; i < 3; ++i) {
      const std::optional<bool> hidden = meets({point, glm::normalize(lamps[i] - point)}, table, 0.35);
      if (!hidden) return {};
      left[i] = *hidden ? 0 : 1;
    }
    return left;
  });
}

TEST_F(CastShadows, ALampAtTheCenterOfAModelIsNotPutOutByIt) {
  Studio studio("[[ship]]\nname = 'Ship'\nposition = [0, 0, 2]\n[[light]]\nparent = 'Ship'\n" +
                quad({.right = {9, 0, 0}, .up = {0, 9, 0}}));
  studio.look({0, 0, 0.5});
  EXPECT_GT(studio.draw().mean().g, 0.9);
}

TEST_F(CastShadows, LightPassesThroughTheHoleOfACutOut) {
  const std::string frame = imageFile({32, 32}, [](glm::dvec2 at) {
    return Pixel(255, 255, 255, std::max(std::abs(at.x - 0.5), std::abs(at.y - 0.5)) < 0.25 ? 0 : 255);
  });
  const Quad outer{.center = {3, 0, 3}};
  const Quad hole{.center = outer.center, .right = {0.5, 0, 0}, .up = {0, 0.5, 0}};
  Studio studio(quad(outer, "texture_alpha = true\ntexture = " + frame) + quad({.right = {2, 0, 0}, .up = {0, 2, 0}}) +
                    sunlight({-1, 0, -1}),
                {128, 128});
  studio.look({0, 0, 3.5});
  expectShadows(studio, [&](const Ray& ray) -> std::optional<Rgb> {
    const Ray toLight{ray.onPlane(kFront), glm::normalize(Vec(1, 0, 1))};
    const std::optional<bool> inOuter = meets(toLight, outer, 0.12);
    const std::optional<bool> inHole = meets(toLight, hole);
    return inOuter && inHole ? leftBy(*inOuter && !*inHole) : std::nullopt;
  });
}

TEST_F(CastShadows, RingsShadowAMoonAndAShip) {
  const std::string planet =
      ball(Vec(0), 10, "rings = { inner = 2, outer = 3, texture = " + plainImageFile({255, 255, 255, 153}) + "}");
  const Vec place(30, -5, 0);
  for (const std::string& receiver :
       {ball(place - Vec(0, 3, 0), 3), quad({.center = place, .right = {3, 0, 0}, .up = {0, 0, -3}})}) {
    Studio studio(planet + receiver + sunlight(-kUp));
    studio.look(place + Vec(0, 4, 0.01), place);
    expectShadows(studio, [&](const Ray& ray) -> std::optional<Rgb> {
      const Vec point = ray.onPlane(kUp, place);
      const double outside = std::hypot(point.x, point.z) - 30;
      return std::abs(outside) < 0.4 ? std::nullopt : std::optional(Rgb(outside > 0 ? 1 : 0.4));
    });
  }
}

TEST_F(CastShadows, AShadowFadesBeyondItsCastersUmbra) {
  const auto lightUnder = [](double height) {
    Studio studio(ball({0, 0, -500}, 500) + quad({.center = {0, 0, height}}) + ball({0, 0, 1000}, 50, "name = 'Star'") +
                  "[[light]]\nparent = 'Star'\n");
    studio.look({0, 0, 3}, Vec(0), 5);
    return studio.draw().mean().g;
  };
  // A square of side 2 hides the whole star from within about 20, and a tenth of it from 70.
  EXPECT_LT(lightUnder(10), 0.01);
  EXPECT_NEAR(lightUnder(30), 0.6, 0.25);
  EXPECT_GT(lightUnder(80), 0.9);
}

TEST_F(CastShadows, ACascadesShadowHoldsStillAsTheCameraSlides) {
  for (const std::string& light :
       {sunlight({-1, -0.4, -1}), ball({3e4, 1e4, 3e4}, 1, "name = 'Star'") + "[[light]]\nparent = 'Star'\n"}) {
    // The far quads keep the window from narrowing to one caster, and the narrow view makes each texel many pixels.
    Studio studio("ambient = [0.1, 0.1, 0.1]\n" + light + ball({0, 0, -1000}, 1000) +
                      quad({.center = {4, 1.5, 4}, .right = {1, 0.4, 0}, .up = {-0.4, 1, 0}}) +
                      quad({.center = {50, 50, 4}}) + quad({.center = {-40, -50, 4}}),
                  {96, 96});
    const auto pictureFrom = [&](int pixels) {
      const Vec shift(pixels * 2 * 60 * std::tan(glm::radians(2.0)) / 96, 0, 0);
      studio.look(Vec(0, 0, 60) + shift, shift, 4);
      return studio.draw();
    };
    const Picture first = pictureFrom(0);
    EXPECT_GT(shareChanged(first, studio.drawWith(Switch::Shadows, false), 40), 0.1);
    for (const int pixels : {1, 2, 3, 7})
      EXPECT_TRUE(shows(pictureFrom(pixels).crop({0, 0}, {80, 96}), first.crop({pixels, 0}, {80, 96}), 6)) << pixels;
  }
}

}  // namespace

}  // namespace orrery::test
