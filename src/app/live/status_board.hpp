#pragma once

#include <set>
#include <string>

#include "ui/situation.hpp"

namespace orrery {

/// Keeps what the window has to tell the user: the notice, the error, the hint and the frame rate.
class StatusBoard {
 public:
  void notify(std::string notice);
  /// A notice that goes to standard error too.
  void announce(const std::string& notice);

  /// On the screen until it is dismissed, and on standard error unless it is on the screen already.
  void showError(const std::string& error);
  /// For an error that may come back in every frame, which could otherwise never be dismissed.
  void showErrorOnce(const std::string& error);
  /// After a load, an error that comes back is news again.
  void forgetErrors();

  /// Call once a frame. The hint stays longer for someone who has not started to fly.
  void advance(double seconds, bool flying);
  void dismissHint() { hintLeft_ = 0; }

  Status status;

 private:
  std::set<std::string> errorsShown_;
  double noticeLeft_ = 0;
  double hintLeft_ = 20;
  double counted_ = 0;
  int frames_ = 0;
};

}  // namespace orrery
