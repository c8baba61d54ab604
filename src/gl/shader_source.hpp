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

  /// The whole text, with `defines` put after the #version line.
  std::string text(std::string_view defines) const;
  /// The first error of a compiler's log as "file:line: cause".
  std::string explain(const std::string& log) const;
  const Path& path() const { return files_.front(); }
  /// Every uniform in the text, even one that a macro or the compiler will remove.
  const Declarations& uniforms() const { return uniforms_; }

 private:
  void append(const Path& file);
  void noteUniforms(const std::string& line, const std::string& place);

  Path folder_;
  std::vector<Path> files_;
  std::string body_;
  Declarations uniforms_;
};

}  // namespace orrery::gl
