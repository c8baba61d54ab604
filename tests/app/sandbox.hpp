#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/json_values.hpp"
#include "assets/image/image.hpp"

// Runs the real program, as a user would. These tests use Linux's process calls and X11, so they exist only there.

namespace orrery {

using Words = std::vector<std::string>;

/// Splits at spaces.
Words words(const std::string& line);

/// False if the condition has not come true after a time that only a hang can exceed.
bool waitUntil(const std::function<bool()>& condition);

/// A new empty folder, removed with all it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  Path operator/(const Path& name) const { return path_ / name; }
  const Path& path() const { return path_; }

 private:
  Path path_;
};

struct Launch {
  Words command;
  Path folder = "/";
  /// As NAME=VALUE. No display is inherited.
  Words environment;
  /// Stands in for a full disk.
  std::optional<std::size_t> largestFile;
};

class Process {
 public:
  explicit Process(const Launch& launch);
  ~Process();

  void signal(int number) const;
  /// The exit status, or -1 after a crash or a hang.
  int wait();
  std::string output() const { return readFile(logs_ / "output"); }
  std::string errors() const { return readFile(logs_ / "errors"); }

 private:
  TemporaryFolder logs_;
  int id_ = 0;
};

struct Outcome {
  int status = -1;
  std::string output;
  std::string errors;
};

Outcome runToEnd(const Launch& launch);

/// A working folder that holds scene.toml. From its free camera at (0, 0, 40), with a 45 degree view, a red sphere of
/// radius 5 is in the middle and a green one of radius 2 at x = 15. A blue one orbits out of sight.
class Sandbox : public testing::Test {
 protected:
  Sandbox();

  Launch launchOf(const std::string& arguments) const;
  Outcome orrery(const std::string& arguments) const { return runToEnd(launchOf(arguments)); }
  /// Runs `orrery render scene.toml` at 160x90, and fails the test unless it succeeds.
  Outcome render(const std::string& arguments) const;

  void write(const Path& name, const std::string& text) const { writeFile(folder_ / name, text); }
  std::string read(const Path& name) const { return readFile(folder_ / name); }
  /// Replaces some text of scene.toml.
  void editScene(const std::string& from, const std::string& to) const;
  /// Adds a ship to fly, 20 units ahead of the camera and below its line of sight.
  void addShip() const;
  Image picture(const Path& name) const { return loadImage(folder_ / name); }
  JsonValues json(const Path& name) const { return JsonValues(read(name)); }
  /// Sorted, with hidden files.
  Words filesIn(const Path& subfolder = ".") const;

  TemporaryFolder folder_;
};

/// 'r', 'g' or 'b' for a pixel that is plainly that color, and '-' for any other.
char hueOf(Pixel pixel);

}  // namespace orrery
