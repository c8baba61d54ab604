#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gl/program.hpp"

namespace orrery::gl {

/// A macro for a shader. Macros stand where a uniform and a branch might, so that a material pays only for what it has.
struct Define {
  std::string_view name;
  int value = 0;
};

using Defines = std::vector<Define>;

struct ProgramSpec {
  /// Files, relative to the library's folder unless they are absolute.
  std::string_view vertex;
  std::string_view fragment;
  Defines defines;
  Relay relay = Relay::On;
  /// A user's file that defines `shade` for the fragment shader; empty for none.
  Path surfaceShader;
};

/// Compiles each program when it is first asked for, and keeps it.
class ShaderLibrary {
 public:
  explicit ShaderLibrary(Path folder) : folder_(std::move(folder)) {}

  /// Puts the program in use, ready for its uniforms. Throws Error, which names the file and line of a mistake.
  const Program& use(const ProgramSpec& spec);
  void forgetPrograms() { programs_.clear(); }
  std::size_t programCount() const { return programs_.size(); }

 private:
  const ShaderSource& source(std::string_view name);

  Path folder_;
  std::map<std::string, ShaderSource, std::less<>> sources_;
  std::unordered_map<std::string, Program> programs_;
};

}  // namespace orrery::gl
