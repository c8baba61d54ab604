#include "app/live/picker.hpp"
#include <optional>
#include <utility>
#include "assets/error.hpp"
#include "ui/inset.hpp"

namespace orrery {
namespace {

constexpr double kSecondsWhileMoving = 0.08;
constexpr double kSecondsAtRest = 0.4;
constexpr double kSecondsUntilIdle = 4;

}  // namespace

void Picker::click(glm::ivec2 pixel) { request(Open::Click, pixel); }

Selection Picker::find(glm::ivec2 pixel) {
  collect(gl::Wait::Yes);
  request(Open::Find, pixel);
  collect(gl::Wait::Yes);
  return state_.board.status.hover;
}

void Picker::hover(const Settings& shown) {
  const bool highlights = (shown.on(Switch::Hud) || shown.on(Switch::Labels)) && !state_.world().touring();
  const std::optional<glm::ivec2> pixel = state_.mouse.pointsAt(state_.layout);
  if (!highlights || !pixel || sinceMoved_.seconds() > kSecondsUntilIdle) {
    state_.board.status.hover = {};
    return;
  }
  const double interval = sinceMoved_.seconds() > sinceAsked_.seconds() ? kSecondsAtRest : kSecondsWhileMoving;
  if (open_ != Open::Nothing || sinceAsked_.seconds() < interval) return;
  request(Open::Hover, *pixel);
  sinceAsked_.restart();
}

void Picker::request(Open purpose, glm::ivec2 pixel) {
  // What the second view hides cannot be pointed at.
  if (state_.settings.on(Switch::SecondView) && insetOf(state_.layout.viewport().size).contains(pixel)) {
    state_.board.status.hover = {};
    return;
  }
  open_ = purpose;
  try {
    state_.stage->renderer.requestPick(state_.frame, state_.layout.viewport().size, pixel);
  } catch (const Error& error) {
    fail(error.what());
  }
}

void Picker::collect(gl::Wait wait) {
  if (open_ == Open::Nothing) return;
  try {
    const std::optional<Selection> answer = state_.stage->renderer.takePick(open_ == Open::Hover ? gl::Wait::No : wait);
    if (!answer) return;
    state_.board.status.hover = *answer;
    if (std::exchange(open_, Open::Nothing) != Open::Click) return;
    picked_ = state_.world().nameOf(*answer);
    state_.world().select(*answer);
  } catch (const Error& error) {
    fail(error.what());
  }
}

void Picker::forget() {
  open_ = Open::Nothing;
  state_.board.status.hover = {};
}

void Picker::fail(const std::string& error) {
  // Every click deserves an answer, but a hover repeats by itself.
  if (open_ == Open::Click) {
    state_.board.showError(error);
  } else {
    state_.board.showErrorOnce(error);
  }
  forget();
}

}  // namespace orrery
