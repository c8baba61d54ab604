#include <cstdio>
#include <exception>
#include <new>

#include "app/cli/command_line.hpp"
#include "app/commands/commands.hpp"
#include "app/messages.hpp"
#include "app/platform/platform.hpp"

namespace orrery {
namespace {

enum ExitStatus { kSuccess = 0, kFailure = 1, kBadCommandLine = 2 };

void run(const Options& options) {
  switch (options.command) {
    case Command::Fly: fly(options); break;
    case Command::Render: render(options); break;
    case Command::Bench: bench(options); break;
    case Command::Check: check(options); break;
    case Command::WarmUp: warmUp(options); break;
  }
  if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
}

}  // namespace
}  // namespace orrery

int main(int argc, char** argv) {
  using namespace orrery;
  try {
    prepareProcess();
    if (const auto options = parseCommandLine(programArguments(argc, argv))) run(*options);
    return kSuccess;
  } catch (const UsageError& error) {
    tell(error.what());
    tell("'orrery --help' lists the commands and options");
    return kBadCommandLine;
  } catch (const std::bad_alloc&) {
    tell("out of memory");
  } catch (const std::exception& error) {
    tell(error.what());
  }
  return kFailure;
}
