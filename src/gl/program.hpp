#pragma once

#include <functional>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "gl/shader_source.hpp"
#include "gl/texture.hpp"
#include "gl/uniform_relay.hpp"

namespace orrery::gl {

/// A linked program. Its setters need it to be in use, and pass over uniforms that it does not have.
class Program {
 public:
  /// Throws Error.
  Program(const ShaderSource& vertex, const ShaderSource& fragment, std::string_view defines, Relay relay);

  void use() const { glUseProgram(handle_.id()); }
  bool relayed() const { return relayed_; }

  void set(std::string_view name, int value) const;
  void set(std::string_view name, float value) const;
  void set(std::string_view name, const glm::vec2& value) const;
  void set(std::string_view name, const glm::vec3& value) const;
  void set(std::string_view name, const glm::vec4& value) const;
  void set(std::string_view name, const glm::mat3& value) const;
  void set(std::string_view name, const glm::mat4& value) const;
  void set(std::string_view name, std::span<const float> values) const;
  void set(std::string_view name, std::span<const glm::vec4> values) const;
  void set(std::string_view name, const Texture& texture, Filter filter = Filter::Best) const;

 private:
  struct Uniform {
    GLint location = -1;
    /// A sampler's own texture unit.
    int unit = -1;
    int length = 0;
  };

  void relayUniforms(const ProgramText& plain);
  void listUniforms();
  Uniform find(std::string_view name) const;

  ProgramHandle handle_;
  bool relayed_ = false;
  std::map<std::string, Uniform, std::less<>> uniforms_;
};

}  // namespace orrery::gl
