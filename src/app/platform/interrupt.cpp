#include "app/platform/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace orrery {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> signaled = false;

void onSignal(int signal) {
  signaled = true;
  // Some systems forget a handler once it has run.
  std::signal(signal, onSignal);
}

}  // namespace

void deferInterrupts() {
  std::signal(SIGINT, onSignal);
  std::signal(SIGTERM, onSignal);
}

bool interrupted() { return signaled; }

}  // namespace orrery
