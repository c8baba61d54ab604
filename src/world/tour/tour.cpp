#include "world/tour/tour.hpp"

#include <algorithm>

namespace orrery {
namespace {

constexpr double kVisitSeconds = 5;
/// As many as fit in two minutes.
constexpr std::size_t kMostVisits = 24;

/// In the scene's order. Of too many, the largest.
std::vector<ObjectIndex> bodiesToVisit(const Scene& scene) {
  std::vector<ObjectIndex> bodies;
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i) {
    if (scene.objects[i].kind == ObjectKind::Body) bodies.push_back(i);
  }
  std::ranges::sort(bodies, {}, [&](ObjectIndex i) { return std::pair{-scene.objects[i].radius, i}; });
  bodies.resize(std::min(bodies.size(), kMostVisits));
  std::ranges::sort(bodies);
  return bodies;
}

}  // namespace

std::vector<TourStop> tourStops(const Scene& scene) {
  if (!scene.tour.empty()) return scene.tour;
  std::vector<TourStop> stops;
  for (const ObjectIndex i : bodiesToVisit(scene)) {
    const Object& body = scene.objects[i];
    stops.push_back({.title = body.name,
                     .caption = body.parent && body.orbit ? "In orbit around " + scene.objects[*body.parent].name : "",
                     .seconds = kVisitSeconds,
                     .target = body.name});
  }
  return stops;
}

double tourSeconds(const Scene& scene) {
  double seconds = 0;
  for (const TourStop& stop : tourStops(scene)) seconds += stop.seconds;
  return seconds;
}

}  // namespace orrery
