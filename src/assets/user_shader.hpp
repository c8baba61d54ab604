#pragma once

#include <string>
#include <vector>

#include "assets/file.hpp"

namespace orrery {

struct UserUniform {
  std::string name;
  /// One number for a float, and two to four for a vector.
  std::vector<float> value;

  bool operator==(const UserUniform&) const = default;
};

/// A GLSL file that a scene names, with the values that the scene gives its uniforms.
struct UserShader {
  /// Empty for none.
  Path file;
  std::vector<UserUniform> uniforms;

  bool operator==(const UserShader&) const = default;
};

}  // namespace orrery
