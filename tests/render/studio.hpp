#pragma once

#include <array>
#include <numbers>
#include <string>

#include "gl/target_pool.hpp"
#include "picture.hpp"
#include "props.hpp"
#include "render/renderer.hpp"

namespace orrery::test {

inline constexpr double kPi = std::numbers::pi;
inline constexpr Vec kUp(0, 1, 0);
inline constexpr Vec kFront(0, 0, 1);
inline constexpr std::array<Msaa, 3> kOffscreenModes{Msaa::Off, Msaa::Blit, Msaa::Shader};

/// Low, unless the environment has ORRERY_TEST_QUALITY=high. CTest runs the tests both ways.
Quality qualityUnderTest();

/// A test that fails if OpenGL records an error. All tests share one context.
class GlTest : public testing::Test {
 protected:
  void TearDown() override;
};

struct Ray {
  Vec origin;
  /// A unit vector.
  Vec direction;

  Vec at(double distance) const { return origin + distance * direction; }
  /// How closely the ray's line passes a point.
  double miss(const Vec& point) const { return glm::length(glm::cross(point - origin, direction)); }
  Vec onPlane(const Vec& normal, const Vec& point = Vec(0)) const;
  /// Nothing for the rim of the disc too, where a pixel spans much of the surface.
  std::optional<Vec> onSphere(const Vec& center = Vec(0), double radius = 1) const;
};

/// The colors of a float target. Fails the test if one is not finite.
Picture readPicture(const gl::Target& target);

/// A scene, a camera and a renderer. It starts with no effects, overlays, multisampling or planet-shine.
class Studio {
 public:
  /// From the text of a scene file, in which names are those of props.
  explicit Studio(const std::string& text, At pictureSize = {64, 64});
  /// From one of Orrery's own scene files.
  static Studio bundled(const std::string& name, At pictureSize);

  /// Makes a new frame, which follows the last after 1/60 s.
  void look(const Vec& eye, const Vec& at = Vec(0), double fov = 45, double time = 0);
  /// Looks down -Z, so that a unit of the plane z = 0 is a pixel, with `center` in the middle of the picture.
  void lookAtCards(glm::dvec2 center = glm::dvec2(0));

  /// Throws on an OpenGL error.
  Picture draw();
  /// With one switch changed for this picture alone.
  Picture drawWith(Switch id, bool on = true);
  Selection pick(At pixel);

  /// The first in the frame.
  const AsteroidField& belt() const;
  Ray ray(At pixel) const;
  At pixelOf(const Vec& point) const;

  Scene scene;
  Renderer renderer;
  Settings settings;
  Frame frame;
  At size;
  /// Of the viewport from the bottom left of its framebuffer.
  At offset{0};
  float renderScale = 1;
  float displayScale = 1;

 private:
  Studio(Scene drawn, At pictureSize);
  double focalLength() const;

  gl::TargetPool targets_;
};

}  // namespace orrery::test
