#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "assets/file.hpp"

namespace orrery {

enum class OutputKind { LastFrame, EveryFrame, Video };

/// What `-o` names: x.png, dir/%04d.png or x.mp4.
class OutputPath {
 public:
  OutputPath() = default;
  /// Throws UsageError.
  explicit OutputPath(const Path& path);

  OutputKind kind() const { return kind_; }
  const Path& folder() const { return folder_; }
  /// The file that holds a frame.
  Path file(int frame = 0) const;
  /// The number that a file's name has where a frame's would stand.
  std::optional<int> numberIn(const Path& file) const;

 private:
  OutputKind kind_ = OutputKind::LastFrame;
  Path folder_;
  /// The file's name before and after the frame's number.
  std::string prefix_;
  std::string suffix_;
  std::size_t digits_ = 0;
};

}  // namespace orrery
