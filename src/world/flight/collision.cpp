#include "world/flight/collision.hpp"

#include <algorithm>
#include <vector>

namespace orrery {
namespace {

/// Spheres are left this many times their summed radii apart, so that rounding never leaves them overlapping.
constexpr double kSkin = 1 + 1e-7;
constexpr int kMostContacts = 4;

const Obstacle* overlapping(const glm::dvec3& center, double radius, std::span<const Obstacle> obstacles) {
  const auto found = std::ranges::find_if(obstacles, [&](const Obstacle& obstacle) {
    return glm::distance(center, obstacle.to) < obstacle.radius + radius;
  });
  return found == obstacles.end() ? nullptr : &*found;
}

/// How far a ray that starts inside a sphere about the origin runs before it leaves.
double exitDistance(const glm::dvec3& start, const glm::dvec3& direction, double radius) {
  const double along = glm::dot(start, direction);
  return std::sqrt(along * along + radius * radius - glm::dot(start, start)) - along;
}

}  // namespace

std::optional<Contact> sweep(const Move& move, double radius, const Obstacle& obstacle) {
  const glm::dvec3 start = move.from - obstacle.from;
  const glm::dvec3 travel = move.to - obstacle.to - start;
  const double apart = obstacle.radius + radius;
  // |start + travel t| = apart, as a t^2 + 2 b t + c = 0.
  const double a = glm::dot(travel, travel);
  const double b = glm::dot(start, travel);
  const double c = glm::dot(start, start) - apart * apart;
  if (b >= 0 || b * b < a * c) return std::nullopt;
  const double when = std::max(0.0, c / (std::sqrt(b * b - a * c) - b));
  if (when > 1) return std::nullopt;
  const glm::dvec3 normal = unitOr(start + travel * when, kUp);
  return Contact{.other = obstacle.id, .when = when, .normal = normal, .closing = -glm::dot(travel, normal)};
}

Slide slide(Move move, double radius, std::span<const Obstacle> obstacles) {
  // After each contact, the move and the obstacles are cut down to what is left of the step.
  std::vector<Obstacle> left{obstacles.begin(), obstacles.end()};
  Slide result;
  for (int contacts = 1; contacts <= kMostContacts; ++contacts) {
    std::optional<Contact> first;
    const Obstacle* met = nullptr;
    for (const Obstacle& obstacle : left) {
      const auto contact = sweep(move, radius, obstacle);
      if (!contact || (first && first->when <= contact->when)) continue;
      first = contact;
      met = &obstacle;
    }
    if (!first) break;
    if (!result.firstContact) result.firstContact = first;

    const glm::dvec3 touch = first->normal * ((met->radius + radius) * kSkin);
    const glm::dvec3 rest = move.to - met->to - touch;
    const glm::dvec3 sideways = rest - first->normal * glm::dot(rest, first->normal);
    for (Obstacle& obstacle : left) obstacle.from = glm::mix(obstacle.from, obstacle.to, first->when);
    move = {met->from + touch, met->to + touch};
    if (contacts < kMostContacts) move.to += sideways + touch * (kSkin - 1);
  }
  result.end = pushedOut(move.to, radius, obstacles);
  return result;
}

glm::dvec3 pushedOut(glm::dvec3 center, double radius, std::span<const Obstacle> obstacles) {
  // Straight out of each in turn. Where spheres overlap that may go to and fro, so it then keeps one direction,
  // along which it can leave each sphere only once.
  constexpr int kTurns = 4;
  glm::dvec3 direction = kUp;
  for (std::size_t pushes = 0; pushes < kTurns + obstacles.size(); ++pushes) {
    const Obstacle* obstacle = overlapping(center, radius, obstacles);
    if (!obstacle) break;
    if (pushes < kTurns) direction = unitOr(center - obstacle->to, kUp);
    center += direction * exitDistance(center - obstacle->to, direction, (obstacle->radius + radius) * kSkin);
  }
  return center;
}

}  // namespace orrery
