#ifdef __linux__

#include "app/sandbox.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iterator>
#include <sstream>
#include <thread>

#include "app/stopwatch.hpp"

namespace orrery {
namespace {

constexpr const char* kScene = R"(format = 1
[camera]
mode = "free"
eye = [0, 0, 40]
look_at = [0, 0, 0]
fov = 45

[[body]]
name = "Red"
radius = 5
color = [0, 0, 0]
emissive = [1, 0, 0]

[[body]]
name = "Green"
radius = 2
position = [15, 0, 0]
color = [0, 0, 0]
emissive = [0, 1, 0]

[[body]]
name = "Blue"
radius = 3
orbit = { distance = 300, period = 4000 }
color = [0, 0, 0]
emissive = [0, 0, 1]
)";

std::vector<char*> pointersTo(const Words& strings) {
  std::vector<char*> pointers;
  for (const std::string& each : strings) pointers.push_back(const_cast<char*>(each.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

Words environmentFor(const Launch& launch) {
  // The first of two values with the same name is the one that counts.
  Words environment = launch.environment;
  for (char** each = environ; *each != nullptr; ++each) {
    const std::string entry = *each;
    if (!entry.starts_with("DISPLAY=") && !entry.starts_with("WAYLAND_DISPLAY=")) environment.push_back(entry);
  }
  return environment;
}

}  // namespace

Words words(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

bool waitUntil(const std::function<bool()>& condition) {
  for (const Stopwatch clock; clock.seconds() < 90;) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return false;
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "orrery-test-XXXXXX";
  path_ = mkdtemp(pattern.data());
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

Process::Process(const Launch& launch) {
  const Words environment = environmentFor(launch);
  const std::vector<char*> variables = pointersTo(environment);
  const std::vector<char*> arguments = pointersTo(launch.command);
  const int output = open((logs_ / "output").c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600);
  const int errors = open((logs_ / "errors").c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600);
  id_ = fork();
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    const rlimit limit{launch.largestFile.value_or(0), launch.largestFile.value_or(0)};
    if (launch.largestFile) setrlimit(RLIMIT_FSIZE, &limit);
    if (chdir(launch.folder.c_str()) == 0) execvpe(arguments[0], arguments.data(), variables.data());
    _exit(127);
  }
  close(output);
  close(errors);
}

Process::~Process() {
  signal(SIGTERM);
  wait();
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

int Process::wait() {
  if (id_ <= 0) return -1;
  int status = 0;
  if (!waitUntil([&] { return waitpid(id_, &status, WNOHANG) != 0; })) {
    signal(SIGKILL);
    waitpid(id_, &status, 0);
  }
  id_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

Outcome runToEnd(const Launch& launch) {
  Process process(launch);
  return {.status = process.wait(), .output = process.output(), .errors = process.errors()};
}

Sandbox::Sandbox() { write("scene.toml", kScene); }

Launch Sandbox::launchOf(const std::string& arguments) const {
  // Appended, since g++ 12 wrongly warns of an insertion at the front.
  Words command{ORRERY_PROGRAM};
  for (const std::string& word : words(arguments)) command.push_back(word);
  return {.command = command, .folder = folder_.path()};
}

Outcome Sandbox::render(const std::string& arguments) const {
  Outcome outcome = orrery("render scene.toml --size 160x90 " + arguments);
  EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.errors;
  return outcome;
}

void Sandbox::editScene(const std::string& from, const std::string& to) const {
  const std::string text = read("scene.toml");
  const std::size_t at = text.find(from);
  write("scene.toml", text.substr(0, at) + to + text.substr(at + from.size()));
}

void Sandbox::addShip() const {
  write("ship.obj", "v 0 0 -2\nv -1 0 1\nv 1 0 1\nv 0 1 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
  write("scene.toml", read("scene.toml") + R"(
[[ship]]
name = "Ship"
player = true
model = "ship.obj"
radius = 1
position = [0, -6, 20]
)");
}

Words Sandbox::filesIn(const Path& subfolder) const {
  Words names;
  for (const auto& entry : std::filesystem::directory_iterator(folder_ / subfolder)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

char hueOf(Pixel pixel) {
  for (int channel = 0; channel < 3; ++channel) {
    const int others = std::max(pixel[(channel + 1) % 3], pixel[(channel + 2) % 3]);
    if (pixel[channel] > 150 && others < 100) return "rgb"[channel];
  }
  return '-';
}

}  // namespace orrery

#endif
