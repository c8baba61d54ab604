#include "handin/job.hpp"

#include "app/messages.hpp"
#include "app/platform/platform.hpp"

namespace orrery {

void runProgram(const std::vector<std::string>& arguments, std::string_view failure) {
  if (!ChildProcess(arguments).finish()) throw Error(std::string(failure));
}

WorkFolder::WorkFolder(Path path) : path_(std::move(path)) {
  remove_all(path_);
  create_directories(path_);
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace orrery
