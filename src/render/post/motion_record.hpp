#pragma once

#include <map>
#include <vector>

#include "render/camera/viewpoint.hpp"

namespace orrery {

/// Something in a frame, and the matrix that takes its points back to where the last frame drew them.
struct Mover {
  BoundingSphere bounds;
  glm::mat4 previousClipFromWorld{1};
};

/// Where the camera and each solid thing were in one frame, so that the next can tell how they have moved.
class MotionRecord {
 public:
  MotionRecord(const Frame& frame, const Viewpoint& camera);

  /// The sky, with a negative radius, and then what is in view. The largest come first, so that where bounds overlap
  /// the smallest has the last word.
  std::vector<Mover> moversIn(const Frame& next, const Viewpoint& camera) const;

 private:
  /// An item's id, and its place among the items with that id.
  using Key = std::pair<int, int>;

  static std::map<Key, const DrawItem*> solidsOf(const Frame& frame);

  double time_;
  glm::mat4 clipFromWorld_;
  std::map<Key, Transform> transforms_;
};

}  // namespace orrery
