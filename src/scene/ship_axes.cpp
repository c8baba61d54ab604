#include "scene/ship_axes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <glm/common.hpp>

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"

namespace orrery {
namespace {

constexpr int kX = 0;
constexpr int kY = 1;
constexpr int kZ = 2;

/// Up to this share of a surface may lack a mirror image, and it still counts as symmetric.
constexpr double kAsymmetryAllowed = 0.15;

Axis axisOf(int index, bool positive) { return static_cast<Axis>(2 * index + (positive ? 0 : 1)); }

/// Points spread evenly over a model's surface, so that no measure depends on how it is cut into triangles. Each
/// coordinate runs from 0 to 1 across the bounding box.
std::vector<glm::dvec3> spreadPoints(const Model& model) {
  constexpr double kPoints = 30'000;
  // Roberts' R2 sequence, which fills a square evenly.
  constexpr glm::dvec2 kStep(0.7548776662, 0.5698402910);
  const glm::dvec3 center = model.bounds.center();
  const glm::dvec3 size = glm::max(model.bounds.high - model.bounds.low, 1e-3F * model.bounds.radius);
  const double areaPerPoint = model.area() / kPoints;
  std::vector<glm::dvec3> points;
  double area = 0;
  for (const Surface& surface : model.surfaces) {
    const Triangles shape{surface.mesh.vertices, surface.mesh.levels[0].indices};
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
      const glm::dvec3 a = shape.corner(i);
      const glm::dvec3 b = shape.corner(i + 1);
      const glm::dvec3 c = shape.corner(i + 2);
      area += glm::length(areaVector(a, b, c));
      while (static_cast<double>(points.size()) * areaPerPoint < area) {
        glm::dvec2 share = glm::fract(0.5 + kStep * static_cast<double>(points.size()));
        if (share.x + share.y > 1) share = 1.0 - share;
        points.push_back((a + share.x * (b - a) + share.y * (c - a) - center) / size + 0.5);
      }
    }
  }
  return points;
}

/// What a shape is like along one axis.
struct Profile {
  double length = 0;
  /// The share of the surface that has no mirror image.
  double asymmetry = 0;
  /// How many times as stout the negative end is as the positive.
  double taper = 1;
  /// Where the surface's centroid lies, from 0 to 1.
  double centroid = 0.5;

  bool symmetric() const { return asymmetry < kAsymmetryAllowed; }
};

double asymmetryOf(const std::vector<glm::dvec3>& points, int axis) {
  // Odd, so that the plane of symmetry cuts through cells and not between them.
  constexpr int kCells = 11;
  std::vector<int> excess(kCells * kCells * kCells);
  for (const glm::dvec3& point : points) {
    glm::ivec3 cell = glm::clamp(glm::ivec3(point * double{kCells}), 0, kCells - 1);
    for (const int count : {1, -1}) {
      excess[(cell.z * kCells + cell.y) * kCells + cell.x] += count;
      cell[axis] = kCells - 1 - cell[axis];
    }
  }
  double unmatched = 0;
  for (const int count : excess) unmatched += std::max(count, 0);
  return unmatched / static_cast<double>(points.size());
}

/// The width plus the height of one end, as shares of the whole shape's.
double stoutnessOf(const std::vector<glm::dvec3>& points, int axis, double end) {
  constexpr double kDepth = 0.25;
  glm::dvec3 low(1);
  glm::dvec3 high(0);
  for (const glm::dvec3& point : points) {
    if (std::abs(point[axis] - end) > kDepth) continue;
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  const glm::dvec3 size = glm::max(high - low, 0.01);
  return size[(axis + 1) % 3] + size[(axis + 2) % 3];
}

Profile profileOf(const Model& model, const std::vector<glm::dvec3>& points, int axis) {
  double sum = 0;
  for (const glm::dvec3& point : points) sum += point[axis];
  return {.length = (model.bounds.high - model.bounds.low)[axis],
          .asymmetry = asymmetryOf(points, axis),
          .taper = stoutnessOf(points, axis, 0) / stoutnessOf(points, axis, 1),
          .centroid = sum / static_cast<double>(points.size())};
}

using Profiles = std::array<Profile, 3>;

/// The longer of the two axes in the plane of symmetry. Doubt favors X across and Y up, as nearly all files have them.
int lengthwiseAxis(const Profiles& along) {
  int across = kX;
  for (const int axis : {kZ, kY}) {
    if (!along[across].symmetric() && along[axis].symmetric()) across = axis;
  }
  const int usual = across == kZ ? kX : kZ;
  const int other = 3 - across - usual;
  return along[other].length > (other == kY ? 1.25 : 1) * along[usual].length ? other : usual;
}

/// How many times as stout as the nose the tail must be for the shape to overrule the convention.
double taperNeeded(const Profiles& along, int lengthwise) {
  constexpr double kSlight = 1.05;
  constexpr double kPlain = 1.25;
  constexpr double kUnmistakable = 2.5;
  if (lengthwise == kZ) return kPlain;
  // By the convention it would fly sideways or belly first, so even a slight taper is the better guide.
  if (lengthwise == kX || along[kZ].length < 0.55 * along[kX].length) return kSlight;
  // Of tall things, a round one is a rocket. Another is more often a figure that stands.
  return along[kX].symmetric() && along[kZ].symmetric() ? kPlain : kUnmistakable;
}

Axis topOf(const Profiles& along, int lengthwise) {
  const int usual = lengthwise == kY ? kZ : kY;
  const int other = 3 - lengthwise - usual;
  const bool rolled =
      along[usual].symmetric() && (!along[other].symmetric() || 3 * along[other].length < along[usual].length);
  const int up = rolled ? other : usual;
  // Fins and canopies are thin, so the bulk lies low. Few files are upside down, so that must be very plain.
  return axisOf(up, along[up].centroid < (up == kX ? 0.55 : 0.68));
}

}  // namespace

AxesGuess guessAxes(const Model& ship) {
  const std::vector<glm::dvec3> points = spreadPoints(ship);
  if (points.empty()) return {};
  const Profiles along{profileOf(ship, points, kX), profileOf(ship, points, kY), profileOf(ship, points, kZ)};
  if (std::ranges::none_of(along, &Profile::symmetric) && along[kX].asymmetry > 3 * kAsymmetryAllowed) return {};
  const int lengthwise = lengthwiseAxis(along);
  const double taper = along[lengthwise].taper;
  if (std::max(taper, 1 / taper) < taperNeeded(along, lengthwise)) return {};
  return {.axes = {.forward = axisOf(lengthwise, taper > 1), .up = topOf(along, lengthwise)}, .fromShape = true};
}

std::string describe(const AxesGuess& guess) {
  return fmt::format("nose {} and top {}, {}", nameOf(guess.axes.forward), nameOf(guess.axes.up),
                     guess.fromShape ? "judged by its shape" : "as is usual, since its shape does not tell");
}

}  // namespace orrery
