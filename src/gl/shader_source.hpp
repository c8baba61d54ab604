#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/file.hpp"

namespace orrery::gl {

/// A GLSL file with its `#include "file"` lines replaced by those files, each once, and without its comments.
class ShaderSource {
 public:
  struct Declaration {
    /// `file:line`
    std::string place;
    /// As in `uniform float gain = 2.0;`.
    bool initialized = false;
  };
  using Declarations = std::map<std::string, Declaration, std::less<>>;

  /// Names, and those of includes, are relative to `folder`. Throws Error.
  ShaderSource(Path folder, const Path& name);

  /// Appends a user's file that defines `entry`, which the text so far calls. It may use all of that text, and where it
  /// has a function of the same name, it gets its own.
  void plugIn(const Path& file, std::string_view entry);

  /// The whole text, with `defines` put after the #version line.
  std::string text(std::string_view defines) const;
  /// The first error of a compiler's log as "file:line: cause".
  std::string explain(const std::string& log) const;
  /// The file to name in an error that has no line.
  const Path& path() const { return path_; }
  /// Every uniform in the text, even one that a macro or the compiler will remove.
  const Declarations& uniforms() const { return uniforms_; }

 private:
  void append(const Path& file);
  void noteUniforms(const std::string& line, const std::string& place);

  Path folder_;
  Path path_;
  std::vector<Path> files_;
  std::string body_;
  Declarations uniforms_;
};

}  // namespace orrery::gl
