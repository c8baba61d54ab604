// What Linux and macOS share.
#ifndef _WIN32

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "app/platform/platform.hpp"
#include "assets/error.hpp"

extern char** environ;

namespace orrery {

std::vector<std::string> programArguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

void prepareProcess() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // A thread that decodes images would keep a heap of its own, of tens of megabytes, which malloc_trim() passes over.
  mallopt(M_ARENA_MAX, 1);
#endif
}

bool standardErrorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

void releaseFreedMemory() {
#ifdef __GLIBC__
  // Loading teaches glibc to keep large blocks in its heap, where each freed framebuffer would leave a lasting hole.
  mallopt(M_MMAP_THRESHOLD, 3 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
  malloc_trim(0);
#endif
}

struct ChildProcess::Handles {
  /// 0 once the program has been waited for.
  pid_t process = 0;
  int input = -1;
};

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) : handles_(std::make_unique<Handles>()) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) argv.push_back(const_cast<char*>(argument.c_str()));
  argv.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw Error(fmt::format("{}: {}", arguments[0], std::strerror(errno)));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  const int failure = posix_spawnp(&handles_->process, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (failure != 0) {
    close(ends[1]);
    throw Error(fmt::format("{}: {}", arguments[0], std::strerror(failure)));
  }
  handles_->input = ends[1];
}

ChildProcess::~ChildProcess() {
  if (handles_->process == 0) return;
  kill(handles_->process, SIGKILL);
  finish();
}

bool ChildProcess::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(handles_->input, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

bool ChildProcess::finish() {
  close(handles_->input);
  int status = 0;
  while (waitpid(handles_->process, &status, 0) < 0 && errno == EINTR) continue;
  handles_->process = 0;
  return status == 0;
}

}  // namespace orrery

#endif
