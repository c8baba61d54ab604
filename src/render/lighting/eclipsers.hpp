#pragma once

#include <span>
#include <vector>

#include "render/lighting/light_geometry.hpp"

namespace orrery {

/// The opaque spheres of a frame, which cast soft shadows. They are kept in a bounding volume hierarchy, so that
/// finding those in the way of a light stays quick among thousands.
class Eclipsers {
 public:
  Eclipsers() = default;
  explicit Eclipsers(const Frame& frame);

  /// Adds each sphere that hides enough of the light to show, from somewhere within `receiver`.
  void find(const FrameLight& light, const BoundingSphere& receiver, const Selection& self,
            std::vector<BoundingSphere>& found) const;

 private:
  /// Its subtree follows it in the list.
  struct Node {
    BoundingSphere bounds;
    /// The radius of the largest sphere within.
    float largest = 0;
    /// The index of the first node after the subtree.
    std::size_t next = 0;
    /// Null unless it is a leaf.
    const DrawItem* item = nullptr;
  };

  void addNode(std::span<const DrawItem*> spheres);

  std::vector<Node> nodes_;
};

}  // namespace orrery
