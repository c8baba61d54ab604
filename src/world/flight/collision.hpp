#pragma once

#include <optional>
#include <span>

#include "world/flight/obstacle.hpp"

namespace orrery {

/// Where a moving sphere meets an obstacle.
struct Contact {
  Selection other;
  /// As in Obstacle.
  std::uint32_t debris = 0;
  /// The share of the step that had passed.
  double when = 0;
  /// Out of the obstacle.
  glm::dvec3 normal{0, 1, 0};
  /// How far the two would have closed along the normal in a whole step.
  double closing = 0;
  /// How far the place that was touched goes in a whole step, its turning included.
  glm::dvec3 surfaceTravel{0};
};

/// The first touch during a step, found from the relative motion, so that nothing is skipped at any speed.
std::optional<Contact> sweep(const Move& move, double radius, const Obstacle& obstacle);
std::optional<Contact> sweep(const Move& move, double radius, std::span<const Obstacle> obstacles);
/// The same past obstacles that stay where the step left them.
std::optional<Contact> sweepStill(const Move& line, double radius, std::span<const Obstacle> obstacles);
inline bool isClear(const Move& line, double radius, std::span<const Obstacle> obstacles) {
  return !sweepStill(line, radius, obstacles);
}

struct Slide {
  glm::dvec3 end{0};
  std::optional<Contact> firstContact;
};

/// Moves a sphere as far as it can go, sliding along what it meets. It ends clear of every obstacle.
Slide slide(Move move, double radius, std::span<const Obstacle> obstacles);

/// What the inside of a closed model is: a room to whatever was put there, and solid to whatever comes from outside.
enum class Interior { Open, Solid };

// These three take the obstacles as they stand at the step's end.

/// As it is to something at this point.
Interior interiorFrom(const glm::dvec3& point, std::span<const Obstacle> obstacles);
bool overlaps(const glm::dvec3& center, double radius, const Obstacle& obstacle, Interior interior = Interior::Solid);
/// A place near `center` where a sphere is clear of every obstacle; `center`, if it already is.
glm::dvec3 pushedOut(glm::dvec3 center, double radius, std::span<const Obstacle> obstacles,
                     Interior interior = Interior::Solid);

}  // namespace orrery
