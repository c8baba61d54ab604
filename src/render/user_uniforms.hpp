#pragma once

#include "assets/user_shader.hpp"
#include "gl/program.hpp"

namespace orrery {

/// Sets the scene's values, and `time` if the shader declares it and the scene does not.
inline void setUserUniforms(const gl::Program& program, const UserShader& shader, double time) {
  if (program.declares("time")) program.set("time", static_cast<float>(time));
  for (const UserUniform& uniform : shader.uniforms) program.setNumbers(uniform.name, uniform.value);
}

}  // namespace orrery
