#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace orrery {

/// What the HUD shows while the tour runs.
struct TourCaption {
  std::string title;
  std::string text;
  /// The keys that the stop demonstrates, separated by spaces, such as "J K L". May be empty.
  std::string keys;
  /// What a stop that steps through variants shows just now, such as "Normal maps off". May be empty.
  std::string state;
  /// From 0 to 1: it fades between stops.
  float opacity = 1;
  std::size_t stop = 0;
  std::size_t stops = 0;
  /// The share of the whole tour that has passed.
  float progress = 0;
};

/// The scene's own tour or, if it has none, a plain visit to each body.
std::vector<TourStop> tourStops(const Scene& scene);

/// The length of that tour, in real seconds.
double tourSeconds(const Scene& scene);

}  // namespace orrery
