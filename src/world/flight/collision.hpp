#pragma once

#include <optional>
#include <span>

#include "world/flight/surroundings.hpp"

namespace orrery {

/// Where a moving sphere meets an obstacle.
struct Contact {
  Selection other;
  /// The share of the step that had passed.
  double when = 0;
  /// Out of the obstacle.
  glm::dvec3 normal{0, 1, 0};
  /// How far the two would have closed along the normal in a whole step.
  double closing = 0;
};

/// The first touch during a step, found from the relative motion, so that nothing is skipped at any speed.
std::optional<Contact> sweep(const Move& move, double radius, const Obstacle& obstacle);

struct Slide {
  glm::dvec3 end{0};
  std::optional<Contact> firstContact;
};

/// Moves a sphere as far as it can go, sliding along what it meets. It ends outside every obstacle.
Slide slide(Move move, double radius, std::span<const Obstacle> obstacles);

/// A place near `center` where a sphere is outside every obstacle at the step's end; `center`, if it already is.
glm::dvec3 pushedOut(glm::dvec3 center, double radius, std::span<const Obstacle> obstacles);

}  // namespace orrery
