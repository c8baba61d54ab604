#include "app/live/status_board.hpp"

#include <algorithm>
#include <utility>

#include "app/messages.hpp"

namespace orrery {
namespace {

constexpr double kFadeSeconds = 0.4;
constexpr double kHintSecondsOnceFlying = 4;
constexpr double kRateInterval = 0.5;

float opacityWith(double secondsLeft) { return static_cast<float>(std::clamp(secondsLeft / kFadeSeconds, 0.0, 1.0)); }

}  // namespace

void StatusBoard::notify(std::string notice) {
  // Long enough to read.
  noticeLeft_ = 1.4 + 0.05 * static_cast<double>(notice.size());
  status.notice = std::move(notice);
}

void StatusBoard::announce(const std::string& notice) {
  notify(notice);
  tell(notice);
}

void StatusBoard::showError(const std::string& error) {
  errorsShown_.insert(error);
  if (std::exchange(status.error, error) != error) tell(error);
}

void StatusBoard::showErrorOnce(const std::string& error) {
  if (!errorsShown_.contains(error)) showError(error);
}

void StatusBoard::forgetErrors() {
  errorsShown_.clear();
  status.error.clear();
}

void StatusBoard::advance(double seconds, bool flying) {
  if (flying) hintLeft_ = std::min(hintLeft_, kHintSecondsOnceFlying);
  status.hintOpacity = opacityWith(hintLeft_);
  status.noticeOpacity = opacityWith(noticeLeft_);
  hintLeft_ -= seconds;
  noticeLeft_ -= seconds;

  ++frames_;
  counted_ += seconds;
  if (counted_ < kRateInterval) return;
  status.framesPerSecond = frames_ / counted_;
  frames_ = 0;
  counted_ = 0;
}

}  // namespace orrery
