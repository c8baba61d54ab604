#include "world/motion/route.hpp"

#include <algorithm>

namespace orrery {
namespace {

constexpr std::size_t kSamplesPerSpan = 128;
/// The bank of a ship that flies a circle, and the most that any does, in radians.
constexpr double kCircleBank = 0.3;
constexpr double kMostBank = 0.9;

}  // namespace

RoutePath::RoutePath(const Route& route) : route_{&route}, lengths_{0} {
  glm::dvec3 previous = pointAt(0);
  for (std::size_t i = 1; i <= route.points.size() * kSamplesPerSpan; ++i) {
    const glm::dvec3 point = pointAt(static_cast<double>(i) / kSamplesPerSpan);
    lengths_.push_back(lengths_.back() + glm::distance(previous, point));
    up_ += glm::cross(previous, point);
    previous = point;
  }
  // The lobes of a figure of eight cancel, which leaves +Y to decide.
  up_ = unitOr((up_.y < 0 ? -up_ : up_) + kUp * (0.01 * lengths_.back() * lengths_.back()), kUp);
}

glm::dvec3 RoutePath::pointAt(double parameter) const {
  const auto& points = route_->points;
  const auto span = static_cast<std::size_t>(parameter);
  const auto point = [&](std::size_t i) { return points[(span + i + points.size() - 1) % points.size()]; };
  return catmullRom(point(0), point(1), point(2), point(3), parameter - static_cast<double>(span));
}

glm::dvec3 RoutePath::position(double time) const {
  const double flown = glm::fract(route_->phase + angleAt(time, route_->period) / kTurn) * lengths_.back();
  const auto after = std::upper_bound(lengths_.begin(), lengths_.end(), flown);
  if (after == lengths_.end()) return pointAt(0);
  const double share = (flown - after[-1]) / (after[0] - after[-1]);
  return pointAt((static_cast<double>(after - lengths_.begin() - 1) + share) / kSamplesPerSpan);
}

glm::dquat RoutePath::orientation(double time) const {
  const double lap = std::abs(route_->period);
  const auto heading = [&](double at) { return unitOr(position(at + lap / 500) - position(at - lap / 500), kForward); };
  const glm::dquat level = facing(heading(time), up_);
  // The spline's curvature jumps at each point, so the turn is measured over a stretch of the lap.
  constexpr double kStretch = 0.08;
  const glm::dvec3 turn = heading(time + lap * kStretch / 2) - heading(time - lap * kStretch / 2);
  const double rightward = glm::dot(turn, level * kRight) / (kTurn * kStretch);
  return level * glm::angleAxis(kMostBank * std::tanh(rightward * kCircleBank / kMostBank), kForward);
}

}  // namespace orrery
