#include "world/motion/kepler.hpp"

#include <algorithm>

#include "world/geometry.hpp"

namespace orrery {
namespace {

double anomalyAt(const Orbit& orbit, double time) {
  const double mean = glm::radians(orbit.phase) + angleAt(time, orbit.period);
  return eccentricAnomaly(std::remainder(mean, kTurn), orbit.eccentricity);
}

/// Turns the pair (a, b) from the first axis toward the second.
void turn(double& a, double& b, double degrees) {
  if (degrees == 0) return;
  const double cosine = std::cos(glm::radians(degrees));
  const double sine = std::sin(glm::radians(degrees));
  const double turned = a * cosine - b * sine;
  b = a * sine + b * cosine;
  a = turned;
}

glm::dvec3 pointAt(const Orbit& orbit, double anomaly) {
  const double e = orbit.eccentricity;
  double x = orbit.distance * (std::cos(anomaly) - e);
  double y = orbit.distance * std::sqrt((1 - e) * (1 + e)) * std::sin(anomaly);
  double z = 0;
  turn(x, y, orbit.periapsis);
  turn(y, z, orbit.inclination);
  turn(x, y, orbit.node);
  // Textbooks have +Z to the north; the scene has +Y.
  return {x, z, -y};
}

}  // namespace

double eccentricAnomaly(double meanAnomaly, double eccentricity) {
  if (eccentricity == 0 || meanAnomaly == 0) return meanAnomaly;
  // E - e sin E is convex from 0 to pi, so Newton's method, started above the root, falls to it and never overshoots.
  const double mean = std::abs(meanAnomaly);
  double anomaly = std::min({mean + eccentricity, mean / (1 - eccentricity), kPi});
  for (int i = 0; i < 64; ++i) {
    const double step = (anomaly - eccentricity * std::sin(anomaly) - mean) / (1 - eccentricity * std::cos(anomaly));
    anomaly -= step;
    // The error that is left is about the square of the step.
    if (step < 1e-8) break;
  }
  return std::copysign(anomaly, meanAnomaly);
}

glm::dvec3 orbitPosition(const Orbit& orbit, double time) { return pointAt(orbit, anomalyAt(orbit, time)); }

std::vector<glm::dvec3> orbitPoints(const Orbit& orbit, double time, int count) {
  const double first = anomalyAt(orbit, time);
  const double step = std::copysign(kTurn / count, orbit.period);
  std::vector<glm::dvec3> points;
  points.reserve(count);
  for (int i = 0; i < count; ++i) points.push_back(pointAt(orbit, first + step * i));
  return points;
}

}  // namespace orrery
