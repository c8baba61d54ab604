#pragma once

#include <memory>
#include <set>

#include "render/render_view.hpp"
#include "render/resources/resources.hpp"

namespace orrery {

/// Draws one kind of Shape. docs/extending.md shows how to add one.
class Drawable {
 public:
  explicit Drawable(Resources& resources) : resources_(resources) {}
  Drawable(Drawable&&) = delete;
  virtual ~Drawable() = default;

  /// Adds to the view the draws that show an item. Its bounds have passed frustum culling.
  virtual void queue(const DrawItem& item, RenderView& view) = 0;
  /// Draws an item's depth into a shadow map, if it is of a kind that casts into those.
  virtual void castShadow(const DrawItem& /*item*/, const RenderView& /*view*/, const glm::mat4& /*clipFromWorld*/) {}
  /// The images to read ahead. One that is left out is read when it is first drawn.
  virtual void listMaps(const DrawItem& /*item*/, std::set<MapRequest>& /*requests*/) const {}

 protected:
  Resources& resources_;
};

/// Each shape's own file defines this for that shape.
template <class Kind>
std::unique_ptr<Drawable> makeDrawable(Resources& resources);

}  // namespace orrery
