#include "ui/hud/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace orrery {
namespace {

/// Of the scene's least size, or of 1 if that is less.
constexpr double kNegligible = 0.05;

double leastSize(const Scene& scene) {
  if (scene.player) return scene.objects[scene.player->ship].radius;
  double least = 1;
  for (const Object& object : scene.objects) least = std::min(least, object.radius);
  return least;
}

std::string withCommas(double value) {
  std::string digits = fmt::format("{:.0f}", value);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

/// Without the plus sign and the leading zero that an exponent is usually given.
std::string scientific(double value) {
  const std::string text = fmt::format("{:.1e}", value);
  const std::size_t exponent = text.find('e') + 1;
  return text.substr(0, exponent) + std::to_string(std::stoi(text.substr(exponent)));
}

}  // namespace

std::string figure(const Scene& scene, double value) {
  const double least = std::min(1.0, leastSize(scene));
  if (value < kNegligible * least) return "0";
  if (value < 1e-3 || value >= 1e9) return scientific(value);
  if (value < 0.995 && least < 1) return fmt::format("{:#.2g}", value);
  return value < 9.95 ? fmt::format("{:.1f}", value) : withCommas(value);
}

std::string rateText(double rate) {
  const double size = std::abs(rate);
  const std::string number = size >= 1000 ? withCommas(size) : fmt::format("{:g}", size < 1 ? 1 / size : size);
  return fmt::format("{}×{}{}", rate < 0 ? "−" : "", size < 1 ? "1/" : "", number);
}

std::string targetDistanceText(const Scene& scene, const World& world, const Frame& frame) {
  const bool flying = scene.player && isPiloted(world.cameraMode());
  const glm::dvec3 from = flying ? world.positionOf(scene.player->ship) : frame.camera.eye;
  const double distance = glm::distance(from, world.positionOf(frame.selection)) - world.radiusOf(frame.selection);
  return figure(scene, distance) + " u";
}

}  // namespace orrery
