#include "render/rock_thinning.hpp"

#include <glm/gtc/constants.hpp>
#include <vector>

namespace orrery {
namespace {

/// Marks are thinned to about one for this many pixels of the picture.
constexpr float kPixelsPerMark = 220;
constexpr float kSmallestBudget = 2000;
/// But they never grow so large that a belt looks coarse: to the first of these areas in pixels where rocks are
/// scattered, and to the second where they overlap anyway.
constexpr float kLargestScattered = 1.5F;
constexpr float kLargestOverlapping = 5;
constexpr int kSectors = 48;

/// Some rocks of one size at one distance.
struct Crowd {
  float count;
  float area;
  /// The share of their part of the picture that they cover, counting overlaps.
  float cover;
};

/// The area of a belt unrolled, as seen along a direction.
float facingArea(const Belt& belt, const glm::vec3& direction) {
  const double tilt = glm::radians(belt.tilt);
  const double steepness =
      std::abs(direction.y * std::cos(tilt) + direction.z * std::sin(tilt)) / (glm::length(direction) + 1e-9);
  return static_cast<float>(glm::two_pi<double>() * belt.distance *
                            (glm::mix(belt.thickness, belt.width, steepness) + belt.size.y));
}

/// An estimate that changes smoothly as the camera moves and turns.
std::vector<Crowd> crowdsInView(const Shot& shot, std::size_t index, float unitArea) {
  const PlacedBelt& belt = shot.frame.belts[index];
  const float areaScale = unitArea * shot.view.focalLength() * shot.view.focalLength();
  float solidArea = 0;
  for (const AsteroidField::Grade& grade : belt.asteroids->grades()) {
    solidArea += static_cast<float>(grade.count) * unitArea * grade.median * grade.median;
  }
  std::vector<Crowd> crowds;
  for (const AsteroidField::Grade& grade : belt.asteroids->grades()) {
    for (int sector = 0; sector < kSectors; ++sector) {
      const AsteroidField::Sphere bounds =
          belt.asteroids->bounds(grade, AsteroidField::sector(grade, sector, kSectors));
      const glm::vec3 center = belt.center + bounds.center;
      const auto radius = static_cast<float>(bounds.radius);
      const float seen = glm::smoothstep(-radius, radius, shot.view.inset(center));
      if (seen == 0) continue;
      crowds.push_back(
          {.count = seen * static_cast<float>(grade.count) / kSectors,
           .area = areaScale * grade.median * grade.median / (glm::dot(center, center) + radius * radius / 2),
           .cover = solidArea / facingArea(shot.scene.belts[index], center)});
    }
  }
  return crowds;
}

float largestArea(const std::vector<Crowd>& crowds) {
  float rocks = 1;
  float cover = 0;
  for (const Crowd& crowd : crowds) {
    rocks += crowd.count;
    cover += crowd.count * crowd.cover;
  }
  return glm::mix(kLargestScattered, kLargestOverlapping, glm::smoothstep(0.2F, 0.8F, cover / rocks));
}

float marksAt(const std::vector<Crowd>& crowds, float markArea) {
  float marks = 0;
  for (const Crowd& crowd : crowds) marks += crowd.count * std::min(1.0F, crowd.area / markArea);
  return marks;
}

}  // namespace

RockThinning::RockThinning(const Shot& shot, std::size_t belt, float unitArea) {
  if (!shot.settings.on(Switch::Lod)) return;
  const std::vector<Crowd> crowds = crowdsInView(shot, belt, unitArea);
  const auto pixels = static_cast<float>(shot.view.size().x) * static_cast<float>(shot.view.size().y);
  const float budget = std::max(kSmallestBudget, shot.detail * pixels / kPixelsPerMark);

  // The smallest area that keeps to the budget, by bisection of its logarithm.
  float low = 1e-6F;
  float high = largestArea(crowds);
  for (int step = 0; step < 16; ++step) {
    const float middle = std::sqrt(low * high);
    (marksAt(crowds, middle) > budget ? low : high) = middle;
  }
  strength_ = high / (unitArea * shot.view.focalLength() * shot.view.focalLength());
}

}  // namespace orrery
