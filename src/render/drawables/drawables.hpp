#pragma once

#include <vector>

#include "render/drawables/drawable.hpp"

namespace orrery {

/// One Drawable for each kind of Shape.
class Drawables {
 public:
  explicit Drawables(Resources& resources);

  Drawable& of(const DrawItem& item) const { return *byShape_[item.shape.index()]; }

  /// Frustum culling: finds the items in view, and has each add its draws at the detail that it deserves.
  RenderView cullAndChooseDetail(const ViewSpec& spec) const;

 private:
  std::vector<std::unique_ptr<Drawable>> byShape_;
};

}  // namespace orrery
