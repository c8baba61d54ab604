#pragma once

#include "handin/job.hpp"
#include "handin/project.hpp"

namespace orrery {

/// A copy of the project, around one scene, that can be thinned until its zip is small enough.
class Contents {
 public:
  /// Fills the folder `copy`. A spare file of `limit` bytes or more is not even copied. Throws Error.
  Contents(const Job& job, Path copy, std::uintmax_t limit);

  /// Leaves out at least this many bytes of what the scene does not use, if it can: first Orrery's own assets, and then
  /// the author's large files, the largest first. False if nothing was left to go.
  bool shed(std::uintmax_t bytes);
  void leaveOut(const Path& place, const std::string& reason);

  const std::map<Path, std::string>& leftOut() const { return files_.leftOut; }

 private:
  Path copy_;
  ProjectFiles files_;
  /// The next to go is last.
  std::vector<Path> spare_;
};

}  // namespace orrery
