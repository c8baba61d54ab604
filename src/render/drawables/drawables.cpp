#include "render/drawables/drawables.hpp"

namespace orrery {
namespace {

/// Thin things are drawn a few pixels wider than they are, and so may reach in from outside the picture.
constexpr float kMarginPixels = 3;

template <class... Kinds>
std::vector<std::unique_ptr<Drawable>> makeEach(Resources& resources, const std::variant<Kinds...>& /*shape*/) {
  std::vector<std::unique_ptr<Drawable>> drawables;
  (drawables.push_back(makeDrawable<Kinds>(resources)), ...);
  return drawables;
}

/// A belt is wanted for any one of its asteroids.
bool isPartOf(const DrawItem& item, const Selection& wanted) {
  const auto* belt = std::get_if<AsteroidId>(&item.subject);
  const auto* asteroid = std::get_if<AsteroidId>(&wanted);
  return belt && asteroid ? belt->belt == asteroid->belt : item.subject == wanted;
}

}  // namespace

Drawables::Drawables(Resources& resources) : byShape_(makeEach(resources, Shape{})) {}

RenderView Drawables::cullAndChooseDetail(const ViewSpec& spec) const {
  RenderView view(spec, [this, spec](const DrawItem& item, const ShadowMap& map, std::vector<Caster>& found) {
    of(item).findCasters(item, spec, map, found);
  });
  for (const DrawItem& item : spec.frame.items) {
    if (item.shownBy && !spec.settings.on(*item.shownBy)) continue;
    if (spec.only && !spec.rehearsal && !isPartOf(item, *spec.only)) continue;
    const float margin = kMarginPixels * glm::length(item.bounds.center) / spec.camera.focalLength();
    if (spec.sees({item.bounds.center, item.bounds.radius + margin})) of(item).queue(item, view);
  }
  view.finish();
  return view;
}

}  // namespace orrery
