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
  /// For a kind that casts into shadow maps: adds what of an item a map sees, and later draws the depths of those.
  virtual void findCasters(const DrawItem& /*item*/, const ViewSpec& /*view*/, const ShadowMap& /*map*/,
                           std::vector<Caster>& /*found*/) const {}
  virtual void castShadows(std::span<const Caster> /*casters*/, const RenderView& /*view*/, const ShadowMap& /*map*/) {}
  /// The images to read ahead. One that is left out is read when it is first drawn.
  virtual void listMaps(const DrawItem& /*item*/, std::set<MapRequest>& /*requests*/) const {}

 protected:
  Resources& resources_;
};

/// Each shape's own file defines this for that shape.
template <class Kind>
std::unique_ptr<Drawable> makeDrawable(Resources& resources);

}  // namespace orrery
