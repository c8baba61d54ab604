#include "world/flight/detour.hpp"

#include <algorithm>
#include <vector>

#include "world/flight/collision.hpp"

namespace orrery {

std::optional<glm::dvec3> detour(const Move& trip, double radius, std::span<const Obstacle> obstacles) {
  double farSide = 0;
  for (const Obstacle& each : obstacles) farSide = std::max(farSide, glm::distance(trip.from, each.to) + each.radius);

  std::vector<glm::dvec3> places;
  for (const glm::dvec3& way : directionsAllRound()) {
    for (double distance = 2 * radius; distance < 2 * (farSide + 2 * radius); distance *= 1.5) {
      if (!isClear({trip.from, trip.from + way * distance}, radius, obstacles)) break;
      places.push_back(trip.from + way * distance);
    }
  }
  if (places.empty()) return std::nullopt;

  const auto outward = [&](const glm::dvec3& place) { return glm::distance(trip.from, place); };
  std::ranges::sort(places, {},
                    [&](const glm::dvec3& place) { return outward(place) + glm::distance(place, trip.to); });
  const auto leadsOn = [&](const glm::dvec3& place) { return isClear({place, trip.to}, radius, obstacles); };
  const auto best = std::ranges::find_if(places, leadsOn);
  return best != places.end() ? *best : std::ranges::max(places, {}, outward);
}

}  // namespace orrery
