#pragma once

#include <vector>

#include "world/flight/ship.hpp"
#include "world/frame/frame.hpp"

// No particle is stored. Each is a function of its number and the time, so a first frame is as full as any other.

namespace orrery {

/// The plumes of the nearest few ships of a frame whose objects are placed. `seconds` drives their flicker.
void addExhaust(Frame& frame, const Scene& scene, double seconds);

/// `ship` is the position of the ship's center in the frame.
void addSparks(Frame& frame, const Impact& impact, const glm::vec3& ship, float shipRadius);

/// Motes that hang in space around the camera, and show only as it moves.
struct Dust {
  float brightness = 1;
  /// The size of what is flying through them.
  double unit = 1;
  glm::dvec3 traveled{0};
  glm::dvec3 velocity{0};
};

void addDust(Frame& frame, const Dust& dust);

}  // namespace orrery
