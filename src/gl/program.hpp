#pragma once

#include <glm/glm.hpp>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "gl/shader_source.hpp"
#include "gl/texture.hpp"
#include "gl/uniform_relay.hpp"

namespace orrery::gl {

/// A linked program. Its setters need it to be in use.
///
/// OpenGL ignores a misspelt uniform and leaves a forgotten one at zero, which draws black without a word. Here each is
/// an Error: the first when it is set, and the second at the draw.
class Program {
 public:
  /// Throws Error.
  Program(const ShaderSource& vertex, const ShaderSource& fragment, std::string_view defines, Relay relay);

  void use() const { glUseProgram(handle_.id()); }
  bool relayed() const { return relayed_; }
  bool declares(std::string_view name) const { return uniforms_.contains(name); }
  /// Throws Error if the program reads a uniform that was never set.
  void checkUniformsAreSet() const;

  void set(std::string_view name, int value) const;
  void set(std::string_view name, float value) const;
  void set(std::string_view name, const glm::vec2& value) const;
  void set(std::string_view name, const glm::vec3& value) const;
  void set(std::string_view name, const glm::vec4& value) const;
  void set(std::string_view name, const glm::mat3& value) const;
  void set(std::string_view name, const glm::mat4& value) const;
  void set(std::string_view name, std::span<const float> values) const;
  void set(std::string_view name, std::span<const glm::vec4> values) const;
  void set(std::string_view name, const Texture& texture, Filter filter = Filter::Linear) const;
  /// As whichever scalar or vector of that many numbers the shader declares.
  void setNumbers(std::string_view name, std::span<const float> values) const;

 private:
  struct Uniform {
    std::string place;
    /// -1 for one that the compiler removed.
    GLint location = -1;
    GLenum type = GL_NONE;
    int length = 0;
    /// A sampler's own texture unit.
    int unit = -1;
    mutable bool hasValue = false;
  };

  /// Lets a string_view be looked up without a copy.
  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  void relayUniforms(const ProgramText& plain);
  void locateUniforms();
  /// For giving it a value of this type.
  const Uniform& find(std::string_view name, GLenum type) const;

  ProgramHandle handle_;
  std::string files_;
  bool relayed_ = false;
  mutable bool allSet_ = false;
  std::unordered_map<std::string, Uniform, NameHash, std::equal_to<>> uniforms_;
};

}  // namespace orrery::gl
