// Ear clipping (Meisters, "Polygons Have Ears", 1975). A corner is an ear when its triangle turns the polygon's way and
// holds no reflex corner; a k-d tree of those keeps a face of many thousand corners fast.

#include "assets/model/triangulate.hpp"

#include <algorithm>
#include <array>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <queue>

#include "assets/model/geometry.hpp"

namespace orrery {
namespace {

using Point = glm::dvec2;
using Triangle = std::array<Point, 3>;

/// Positive when `c` lies to the left of the line from `a` to `b`.
double turn(const Point& a, const Point& b, const Point& c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

struct Box {
  Point low;
  Point high;
};

/// By separating axes: the box's two and the triangle's three.
bool touches(const Triangle& triangle, const Box& box) {
  const auto& [a, b, c] = triangle;
  const Point low = glm::min(a, glm::min(b, c));
  const Point high = glm::max(a, glm::max(b, c));
  const auto reaches = [&](const Point& from, const Point& to) {
    return turn(from, to, {to.y > from.y ? box.low.x : box.high.x, to.x > from.x ? box.high.y : box.low.y}) >= 0;
  };
  return low.x <= box.high.x && low.y <= box.high.y && high.x >= box.low.x && high.y >= box.low.y && reaches(a, b) &&
         reaches(b, c) && reaches(c, a);
}

class EarClipper {
 public:
  explicit EarClipper(std::span<const glm::vec3> polygon) {
    // Dropping an axis, unlike a rotation, leaves corners that are in line exactly in line.
    const glm::dvec3 normal = areaVector(polygon);
    const glm::dvec3 extent = glm::abs(normal);
    const int dropped = extent.x > std::max(extent.y, extent.z) ? 0 : extent.y > extent.z ? 1 : 2;
    const auto count = static_cast<std::uint32_t>(polygon.size());
    for (std::uint32_t i = 0; i < count; ++i) {
      const Point point(polygon[i][(dropped + 1) % 3], polygon[i][(dropped + 2) % 3]);
      corners_.push_back({.point = {normal[dropped] < 0 ? -point.x : point.x, point.y},
                          .previous = (i + count - 1) % count,
                          .next = (i + 1) % count});
    }
    for (std::uint32_t i = 0; i < count; ++i) {
      if (!isConvex(i)) tree_.push_back({.corner = i});
      enqueue(i);
    }
    buildTree(tree_);
  }

  void clipAll(std::vector<std::uint32_t>& triangles) {
    std::uint32_t survivor = 0;
    for (std::size_t left = corners_.size(); left >= 3; --left) {
      const std::uint32_t ear = nextEar(survivor);
      Corner& corner = corners_[ear];
      triangles.insert(triangles.end(), {corner.previous, ear, corner.next});
      corner.clipped = true;
      corners_[corner.previous].next = corner.next;
      corners_[corner.next].previous = corner.previous;
      enqueue(corner.previous);
      enqueue(corner.next);
      survivor = corner.next;
    }
  }

 private:
  struct Corner {
    Point point;
    std::uint32_t previous = 0;
    std::uint32_t next = 0;
    /// Only a corner's last turn in the queue counts, so clipping goes round the polygon instead of making a fan.
    int timesQueued = 0;
    bool clipped = false;
  };

  /// The middle node of a span is the root of that span's tree, and its box holds them all.
  struct Node {
    std::uint32_t corner = 0;
    Box box{};
  };

  Triangle triangleAt(std::uint32_t i) const {
    return {corners_[corners_[i].previous].point, corners_[i].point, corners_[corners_[i].next].point};
  }

  double turnAt(std::uint32_t i) const {
    const auto [a, b, c] = triangleAt(i);
    return turn(a, b, c);
  }

  bool isConvex(std::uint32_t i) const { return turnAt(i) > 0; }

  void enqueue(std::uint32_t i) {
    ++corners_[i].timesQueued;
    queue_.push(i);
  }

  void buildTree(std::span<Node> nodes) {
    if (nodes.empty()) return;
    const auto pointOf = [&](const Node& node) { return corners_[node.corner].point; };
    Box box{pointOf(nodes[0]), pointOf(nodes[0])};
    for (const Node& node : nodes) box = {glm::min(box.low, pointOf(node)), glm::max(box.high, pointOf(node))};
    const int axis = box.high.x - box.low.x > box.high.y - box.low.y ? 0 : 1;
    const std::size_t middle = nodes.size() / 2;
    std::nth_element(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(middle), nodes.end(),
                     [&](const Node& a, const Node& b) { return pointOf(a)[axis] < pointOf(b)[axis]; });
    nodes[middle].box = box;
    buildTree(nodes.first(middle));
    buildTree(nodes.subspan(middle + 1));
  }

  bool holdsReflexCorner(const Triangle& triangle, std::span<const Node> nodes) const {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !touches(triangle, nodes[middle].box)) return false;
    const Corner& corner = corners_[nodes[middle].corner];
    // Where a hole is joined to the outline, two corners share a point, and neither is in the other's way.
    const bool blocks = !corner.clipped && std::ranges::count(triangle, corner.point) == 0 &&
                        touches(triangle, {corner.point, corner.point});
    return blocks || holdsReflexCorner(triangle, nodes.first(middle)) ||
           holdsReflexCorner(triangle, nodes.subspan(middle + 1));
  }

  /// A corner that repeats a point or doubles back can go at once: its triangle has no area.
  bool isEar(std::uint32_t i) const {
    const Triangle triangle = triangleAt(i);
    if (turnAt(i) == 0) return glm::dot(triangle[1] - triangle[0], triangle[2] - triangle[1]) <= 0;
    return isConvex(i) && !holdsReflexCorner(triangle, tree_);
  }

  /// A polygon that crosses itself or has no area may run out of ears, and then any corner will do.
  std::uint32_t nextEar(std::uint32_t fallback) {
    while (!queue_.empty()) {
      const std::uint32_t i = queue_.front();
      queue_.pop();
      if (--corners_[i].timesQueued == 0 && !corners_[i].clipped && isEar(i)) return i;
    }
    return fallback;
  }

  std::vector<Corner> corners_;
  std::vector<Node> tree_;
  std::queue<std::uint32_t> queue_;
};

}  // namespace

void triangulate(std::span<const glm::vec3> polygon, std::vector<std::uint32_t>& triangles) {
  if (polygon.size() == 3) {
    triangles = {0, 1, 2};
  } else if (polygon.size() == 4 && glm::dot(areaVector(polygon[0], polygon[1], polygon[2]),
                                             areaVector(polygon[0], polygon[2], polygon[3])) > 0) {
    triangles = {0, 1, 2, 0, 2, 3};
  } else {
    triangles.clear();
    EarClipper(polygon).clipAll(triangles);
  }
}

}  // namespace orrery
