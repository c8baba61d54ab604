#include "app/input/mouse.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace orrery {
namespace {

// In the interface's units, so that the mouse feels the same at any display scale.
constexpr double kDegreesPerUnit = 0.16;
constexpr double kClickSlack = 5;
constexpr double kDividerReach = 13;

}  // namespace

void Mouse::move(const CursorEvent& event, const ScreenLayout& layout, Settings& settings) {
  if (!event.pixel) {
    if (purpose_ == Purpose::None) cursor_.reset();
    return;
  }
  glm::dvec2 from = cursor_.value_or(*event.pixel);
  cursor_ = event.pixel;

  if (purpose_ == Purpose::Click && !locked_ && glm::distance(*cursor_, pressedAt_) > kClickSlack * layout.scale) {
    purpose_ = Purpose::Steer;
    from = pressedAt_;
  }
  if (locked_ || purpose_ == Purpose::Steer) {
    look_ += (*cursor_ - from) * glm::dvec2{1, -1} * (kDegreesPerUnit / layout.scale);
  } else if (purpose_ == Purpose::Divider) {
    settings.set(Setting::CompareDivider, (cursor_->x - layout.panelWidth) / layout.viewport().size.x);
  }
  placeMagnifier(layout, settings);
}

Mouse::Purpose Mouse::purposeOf(Button button, const ScreenLayout& layout, const Settings& settings) const {
  if (locked_) return button == Button::Left ? Purpose::Click : Purpose::None;
  if (!cursor_) return Purpose::None;
  if (onPanel(layout)) return Purpose::Panel;
  if (button == Button::Right) return Purpose::Steer;
  if (control_) return Purpose::Carry;
  const double divider = layout.panelWidth + settings.value(Setting::CompareDivider) * layout.viewport().size.x;
  const bool onDivider = settings.on(Switch::Compare) && std::abs(cursor_->x - divider) <= kDividerReach * layout.scale;
  return onDivider ? Purpose::Divider : Purpose::Click;
}

std::optional<glm::ivec2> Mouse::button(const ButtonEvent& event, const ScreenLayout& layout,
                                        const Settings& settings) {
  if (event.pressed && purpose_ == Purpose::None) {
    purpose_ = purposeOf(event.button, layout, settings);
    held_ = event.button;
    pressedAt_ = cursor_.value_or(glm::dvec2{0});
  } else if (!event.pressed && event.button == held_) {
    if (std::exchange(purpose_, Purpose::None) == Purpose::Click) return pointsAt(layout);
  }
  return std::nullopt;
}

void Mouse::lock(bool locked) {
  locked_ = locked;
  purpose_ = Purpose::None;
  // A locked cursor roams without bounds, and comes back to where it was.
  if (locked) {
    beforeLock_ = std::exchange(cursor_, std::nullopt);
  } else {
    cursor_ = beforeLock_;
  }
}

std::optional<glm::dvec2> Mouse::carried() const {
  return purpose_ == Purpose::Carry && cursor_ ? std::optional(*cursor_ - pressedAt_) : std::nullopt;
}

bool Mouse::onPanel(const ScreenLayout& layout) const {
  if (purpose_ != Purpose::None) return purpose_ == Purpose::Panel;
  return !locked_ && cursor_ && layout.panelWidth > 0 && cursor_->x < layout.panelWidth;
}

std::optional<glm::ivec2> Mouse::pointsAt(const ScreenLayout& layout) const {
  const Size picture = layout.viewport().size;
  if (locked_) return picture / 2;
  if (!cursor_ || (purpose_ != Purpose::None && purpose_ != Purpose::Click)) return std::nullopt;
  const glm::ivec2 pixel = glm::ivec2{glm::floor(*cursor_)} - glm::ivec2{layout.panelWidth, 0};
  if (pixel.x < 0 || pixel.y < 0 || pixel.x >= picture.x || pixel.y >= picture.y) return std::nullopt;
  return pixel;
}

void Mouse::placeMagnifier(const ScreenLayout& layout, Settings& settings) const {
  const auto pixel = pointsAt(layout);
  if (!pixel || !settings.on(Switch::Magnifier)) return;
  const glm::dvec2 share = (glm::dvec2{*pixel} + 0.5) / glm::dvec2{layout.viewport().size};
  settings.set(Setting::MagnifierX, share.x);
  settings.set(Setting::MagnifierY, share.y);
}

void Mouse::takeInto(Controls& controls) {
  controls.look += std::exchange(look_, glm::dvec2{0});
  controls.zoom += std::exchange(zoom_, 0);
}

}  // namespace orrery
