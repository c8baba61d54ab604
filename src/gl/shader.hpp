#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "gl/program.hpp"

namespace orrery::gl {

/// A macro for a shader. The name must outlive the shader, as a literal does.
struct Define {
  std::string_view name;
  int value = 0;

  bool operator==(const Define&) const = default;
  bool operator<(const Define& other) const { return name != other.name ? name < other.name : value < other.value; }
};

using Defines = std::vector<Define>;

/// A vertex and a fragment file, and the programs made from them with different macros.
///
/// Macros stand where a uniform and a branch might, since a software rasterizer runs both sides of every branch.
class Shader {
 public:
  /// Compiles the files once with their own default macros, so that a mistake shows at once. Throws Error.
  Shader(const Path& folder, std::string_view vertex, std::string_view fragment, Relay relay = Relay::On);

  /// Puts the program for these macros in use, compiling it the first time.
  const Program& use(const Defines& defines = {});

 private:
  ShaderSource vertex_;
  ShaderSource fragment_;
  Relay relay_;
  std::map<Defines, Program> programs_;
};

}  // namespace orrery::gl
