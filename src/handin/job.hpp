#pragma once

#include "scene/scene.hpp"

namespace orrery {

/// What both the report and the zip are made from. Every path is absolute.
struct Job {
  Path root;
  Path build;
  Scene scene;
};

/// Runs a program without a shell, and waits for it. Throws Error with `failure` unless it succeeds.
void runProgram(const std::vector<std::string>& arguments, std::string_view failure);

/// An empty folder to work in, removed with all that it holds.
class WorkFolder {
 public:
  explicit WorkFolder(Path path);
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

}  // namespace orrery
