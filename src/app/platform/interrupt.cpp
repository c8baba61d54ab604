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
#ifdef _WIN32
  std::signal(SIGBREAK, onSignal);
#else
  // `nohup` ignores this one so that a long render outlives its terminal.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, onSignal);
#endif
}

bool interrupted() { return signaled; }

}  // namespace orrery
