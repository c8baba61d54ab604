#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "ui/hud/figures.hpp"
#include "ui/hud/hud.hpp"
#include "ui/inset.hpp"

namespace orrery {
namespace {

using namespace theme;

constexpr float kTickLength = 7;

glm::dvec3 offsetOf(const Situation& now, const Selection& subject) {
  return now.world.positionOf(subject) - now.frame.camera.eye;
}

/// Absent for a thing so large on the screen that it needs no mark, or one that the second view hides.
std::optional<Disc> ringAround(const Canvas& canvas, const Situation& now, const Selection& subject) {
  const auto disc = discOf(now.frame.camera, offsetOf(now, subject), now.world.radiusOf(subject), canvas.size());
  if (!disc || disc->radius > canvas.size().y * 0.3F) return std::nullopt;
  if (now.settings.on(Switch::SecondView) && insetOf(canvas.size()).contains(disc->center)) return std::nullopt;
  return Disc{disc->center, markerRadius(*disc)};
}

/// Whether the part of a sphere that is nearest to the middle of the view shows in the picture.
bool inView(const Camera& camera, const glm::dvec3& offset, double radius, glm::vec2 picture) {
  const glm::dvec3 forward = camera.orientation * glm::dvec3{0, 0, -1};
  const glm::dvec3 toAxis = forward * std::max(glm::dot(offset, forward), 0.0) - offset;
  const double gap = glm::length(toAxis);
  if (gap <= radius) return true;
  const auto point = discOf(camera, offset + toAxis * (radius / gap), 0, picture);
  return point && Box{.high = picture}.contains(point->center);
}

void drawTicks(const Canvas& canvas, const Disc& ring, Boxes& taken) {
  for (const glm::vec2 outward : {glm::vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    const glm::vec2 inner = ring.center + outward * ring.radius;
    canvas.line({inner, inner + outward * kTickLength}, kAccent, 2);
    taken.push_back(Box::at(inner, glm::abs(outward) * kTickLength, glm::max(-outward, 0.0F)));
  }
}

Box drawArrow(const Canvas& canvas, const Situation& now, const Boxes& taken) {
  const std::string text = canvas.fit(now.world.nameOf(now.frame.selection), Face::Small, 160) + " · " +
                           targetDistanceText(now.scene, now.world, now.frame);
  const glm::vec2 outward = bearingOf(now.frame.camera, offsetOf(now, now.frame.selection));
  const glm::vec2 side{-outward.y, outward.x};
  const auto [tip, label, box] = markAtEdge(canvas.size(), outward, canvas.measure(text), taken);
  canvas.line({tip - 9.0F * outward + 9.0F * side, tip, tip - 9.0F * outward - 9.0F * side}, kAccent, 2);
  canvas.backdrop(canvas.text(label.low, text, {.ink = kAccent}), {5, 2});
  return box;
}

void drawTargetMark(const Canvas& canvas, const Situation& now, Boxes& taken) {
  const Selection& target = now.frame.selection;
  if (!inView(now.frame.camera, offsetOf(now, target), now.world.radiusOf(target), canvas.size())) {
    taken.push_back(drawArrow(canvas, now, taken));
  } else if (const auto ring = ringAround(canvas, now, target)) {
    drawTicks(canvas, *ring, taken);
  }
}

}  // namespace

void drawDivider(const Canvas& canvas, const Settings& settings, Boxes& taken) {
  const glm::vec2 middle = canvas.size() * glm::vec2{settings.value(Setting::CompareDivider), 0.5F};
  const Box handle = Box::at(middle, {26, 26}, {0.5F, 0.5F});
  canvas.fill(handle, faded(kGround, 0.8F), 13);
  canvas.circle(middle, 13, kAccent);
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec2 tip = middle + glm::vec2{7 * side - 0.5F, -0.5F};
    canvas.line({tip + glm::vec2{-4 * side, -4}, tip, tip + glm::vec2{-4 * side, 4}}, kAccent);
    const Box name = canvas.text(middle + glm::vec2{26 * side, 0}, side < 0 ? "PLAIN" : "PROCESSED",
                                 {.face = Face::Heading, .ink = kBright, .anchor = {0.5F - side / 2, 0.5F}});
    taken.push_back(canvas.backdrop(name, {7, 4}));
  }
}

void drawInsetFrame(const Canvas& canvas, Boxes& taken) {
  taken.push_back(insetOf(canvas.size()).grown({1, 1}));
  canvas.outline(taken.back(), faded(kQuiet, 0.8F));
}

float markerRadius(const Disc& disc) { return std::max(disc.radius + 5, 9.0F); }

void drawMarkers(const Canvas& canvas, const Situation& now, Boxes& taken) {
  if (now.world.touring()) return;

  // The cockpit's instruments are readouts too.
  if (now.world.cameraMode() == CameraMode::Cockpit) {
    const float halfHeight = canvas.size().y / 2;
    taken.push_back(Box::at(canvas.size() * glm::vec2{0.5F, 1}, halfHeight * glm::vec2{2, 0.5F}, {0.5F, 1}));
  }

  const Selection& hover = now.status.hover;
  if (now.frame.selection != Selection{}) drawTargetMark(canvas, now, taken);
  if (hover != Selection{} && hover != now.frame.selection) {
    if (const auto ring = ringAround(canvas, now, hover))
      canvas.circle(ring->center, ring->radius, faded(kBright, 0.6F));
  }
  if (now.status.mouseLocked) canvas.circle(canvas.size() / 2.0F, 4, faded(kBright, 0.8F));
}

}  // namespace orrery
