#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "world/geometry.hpp"
#include "world/world.hpp"

namespace orrery {

/// By its path from the top of the sources.
Scene sceneFromFile(const std::string& path);
/// The bundled scene, read once.
const Scene& defaultScene();

/// A ship of radius 1, object 0, at the origin and facing -Z. It flies at 40 and boosts to 240.
Scene sceneWithShip();
ObjectIndex addBody(Scene& scene, Object body);

testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected, double tolerance);
/// In degrees.
double angleBetween(const glm::dquat& a, const glm::dquat& b);

/// Advances for a time at a frame rate, calling `each` after every frame.
void run(World& world, double seconds, const Controls& controls = {}, double fps = 60,
         const std::function<void()>& each = {});

/// Whether a sphere, relative to the frame's eye, is clear of every solid sphere and triangle, and of every asteroid
/// larger than `leastAsteroid`.
testing::AssertionResult isClear(const Scene& scene, const World& world, const glm::dvec3& center, double radius,
                                 double leastAsteroid = 0);
testing::AssertionResult shipIsClear(const Scene& scene, const World& world);
testing::AssertionResult eyeIsClear(const Scene& scene, const World& world);

std::vector<Particle> particlesOf(const Frame& frame);

/// Watches a camera for jumps, which show as a step far longer than the steps beside it.
class JumpWatch {
 public:
  /// False if the camera jumped since the previous frame, which must be 1/60 s ago.
  testing::AssertionResult see(const Scene& scene, const World& world);

 private:
  std::optional<Camera> previous_;
  double step_ = 0;
};

/// The same numbers on every platform.
class Random {
 public:
  explicit Random(unsigned seed) : engine_{seed} {}

  double between(double low, double high) { return low + (high - low) * static_cast<double>(engine_()) / 0x1p32; }
  std::size_t below(std::size_t count) { return engine_() % count; }
  glm::dvec3 inCube() { return {between(-1, 1), between(-1, 1), between(-1, 1)}; }

 private:
  std::mt19937 engine_;
};

}  // namespace orrery
