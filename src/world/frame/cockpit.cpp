#include "world/frame/cockpit.hpp"

#include <algorithm>
#include <utility>

#include "world/frame/cockpit_model.hpp"
#include "world/frame/items.hpp"
#include "world/geometry.hpp"

namespace orrery {
namespace {

/// From the eye to the panel, in radii of the ship. All of the cockpit then lies within the shield.
constexpr float kPanelDistance = 0.4F;
constexpr int kGaugeBars = 12;
const Color kCool{0.15F, 0.7F, 1.1F};
const Color kWarm{1.6F, 0.6F, 0.1F};

/// The lights of the instruments, which are placed in the panel's plane.
struct Instruments {
  Transform panel;
  std::vector<Particle> lights;

  void light(const glm::vec2& place, float height, float radius, const Color& color) {
    lights.push_back({panel.rotation * glm::vec3{place.x, place.y - height / 2, -0.995F} * panel.scale,
                      panel.rotation[1] * (height * panel.scale), radius * panel.scale * glm::length(panel.rotation[0]),
                      color});
  }

  /// A row of bars that fills outward from the middle of the panel. `side` is -1 or 1.
  void gauge(float side, float share, const Color& color) {
    using namespace cockpit;
    for (int bar = 0; bar < kGaugeBars; ++bar) {
      const float along = (static_cast<float>(bar) + 0.5F) / kGaugeBars;
      light({side * (kGauge.x + kGaugeHalfSize.x * 1.8F * (along - 0.5F)), kGauge.y}, kGaugeHalfSize.y * (0.4F + along),
            0.005F, along < share ? color : 0.06F * kCool);
    }
  }

  /// What is ahead shows at the scope's center, what is abeam on its inner ring, and what is astern on its rim.
  /// `seen` is along the camera's axes.
  void blip(const glm::vec3& seen, bool selected) {
    const float aside = glm::length(glm::vec2{seen});
    const float out = std::atan2(aside, -seen.z) / static_cast<float>(kPi) * cockpit::kScopeRadius;
    const glm::vec2 way = aside > 0 ? glm::vec2{seen} / aside : glm::vec2{0, 1};
    light(cockpit::kScope + way * out, 0, selected ? 0.006F : 0.0035F, selected ? kWarm : kCool);
  }
};

/// The cockpit is widened or narrowed with the field of view, so that it always takes the same share of the picture.
Transform panelOf(const Frame& frame, const PlacedObject& ship) {
  const double width = std::tan(glm::radians(frame.camera.fov) / 2) / std::tan(glm::radians(cockpit::kFov) / 2);
  const glm::dvec3 stretch = glm::dvec3{width, width, 1} / std::max(width, 1.0);
  return {.rotation = glm::mat3_cast(frame.camera.orientation) * glm::dmat3{glm::scale(glm::dmat4{1}, stretch)},
          .scale = kPanelDistance * ship.reach};
}

}  // namespace

void addCockpit(Frame& frame, const PlacedObject& ship) {
  const Transform panel = panelOf(frame, ship);
  frame.items.push_back({.shape = ModelShape{cockpitModel()},
                         .transform = panel,
                         .bounds = {panel.position, cockpitModel()->bounds.radius * panel.scale}});
}

void enterCockpit(Frame& frame, const PlacedObject& ship) {
  std::erase_if(frame.items, [&](const DrawItem& item) { return item.subject == frame.player; });

  Instruments instruments{panelOf(frame, ship)};
  instruments.gauge(-1, ship.throttle / 2, ship.throttle > 1.1F ? kWarm : kCool);
  instruments.gauge(1, 1 - ship.shield, ship.shield > 0 ? kWarm : kCool);
  Selection previous;
  for (const DrawItem& item : frame.items) {
    // A thing's items are neighbors in the list, and the first stands for them all.
    if (!std::holds_alternative<ObjectIndex>(item.subject) || std::exchange(previous, item.subject) == item.subject)
      continue;
    instruments.blip(glm::conjugate(frame.camera.orientation) * glm::dvec3{item.bounds.center},
                     item.subject == frame.selection);
  }
  addParticles(frame, std::move(instruments.lights));
  addCockpit(frame, ship);
}

}  // namespace orrery
