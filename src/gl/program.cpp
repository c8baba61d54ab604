#include "gl/program.hpp"

#include <fmt/format.h>

#include <array>

#include "assets/error.hpp"
#include "gl/context.hpp"

namespace orrery::gl {
namespace {

using Text = std::array<char, 4096>;

StageHandle compile(GLenum kind, const std::string& text) {
  StageHandle stage(glCreateShader(kind));
  const char* characters = text.c_str();
  glShaderSource(stage.id(), 1, &characters, nullptr);
  glCompileShader(stage.id());
  return stage;
}

using Stages = std::array<StageHandle, 2>;

Stages compile(const ProgramText& text) {
  return {compile(GL_VERTEX_SHADER, text.vertex), compile(GL_FRAGMENT_SHADER, text.fragment)};
}

void check(const StageHandle& stage, const ShaderSource& source) {
  GLint compiled = 0;
  glGetShaderiv(stage.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled) return;
  Text log{};
  glGetShaderInfoLog(stage.id(), sizeof log, nullptr, log.data());
  throw Error(source.explain(log.data()));
}

bool link(const ProgramHandle& program, const Stages& stages) {
  for (const StageHandle& stage : stages) glAttachShader(program.id(), stage.id());
  glLinkProgram(program.id());
  for (const StageHandle& stage : stages) glDetachShader(program.id(), stage.id());
  GLint linked = 0;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  return linked != 0;
}

bool isSampler(GLenum type) {
  return type == GL_SAMPLER_1D || type == GL_SAMPLER_2D || type == GL_SAMPLER_2D_MULTISAMPLE ||
         type == GL_SAMPLER_2D_SHADOW || type == GL_SAMPLER_CUBE || type == GL_INT_SAMPLER_2D;
}

}  // namespace

Program::Program(const ShaderSource& vertex, const ShaderSource& fragment, std::string_view defines, Relay relay)
    : handle_(ProgramHandle::make()) {
  const ProgramText text{vertex.text(defines), fragment.text(defines)};
  const Stages stages = compile(text);
  check(stages[0], vertex);
  check(stages[1], fragment);
  if (!link(handle_, stages)) {
    Text log{};
    glGetProgramInfoLog(handle_.id(), sizeof log, nullptr, log.data());
    throw Error(
        fmt::format("{} does not link with {}: {}", toText(fragment.path()), toText(vertex.path()), log.data()));
  }
  listUniforms();
  if (relay == Relay::On && isLlvmpipe()) relayUniforms(text);
}

void Program::relayUniforms(const ProgramText& plain) {
  const auto text = withUniformsRelayed(plain, [&](const std::string& name) { return find(name).length; });
  auto faster = ProgramHandle::make();
  // It fails to link if, say, the vertex shader has another use for a uniform's name. The plain program then stays.
  relayed_ = text && link(faster, compile(*text));
  if (!relayed_) return;
  handle_ = std::move(faster);
  listUniforms();
}

void Program::listUniforms() {
  use();
  uniforms_.clear();
  GLint count = 0;
  glGetProgramiv(handle_.id(), GL_ACTIVE_UNIFORMS, &count);
  int units = 0;
  for (GLint i = 0; i < count; ++i) {
    Text name{};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(handle_.id(), i, sizeof name, nullptr, &length, &type, name.data());
    Uniform uniform{.location = glGetUniformLocation(handle_.id(), name.data()), .length = length};
    if (isSampler(type)) {
      uniform.unit = units++;
      glUniform1i(uniform.location, uniform.unit);
    }
    const std::string_view full = name.data();
    uniforms_.emplace(full.substr(0, full.find('[')), uniform);
  }
}

Program::Uniform Program::find(std::string_view name) const {
  const auto entry = uniforms_.find(name);
  return entry == uniforms_.end() ? Uniform{} : entry->second;
}

void Program::set(std::string_view name, int value) const { glUniform1i(find(name).location, value); }
void Program::set(std::string_view name, float value) const { glUniform1f(find(name).location, value); }
void Program::set(std::string_view name, const glm::vec2& value) const {
  glUniform2fv(find(name).location, 1, &value.x);
}
void Program::set(std::string_view name, const glm::vec3& value) const {
  glUniform3fv(find(name).location, 1, &value.x);
}
void Program::set(std::string_view name, const glm::vec4& value) const {
  glUniform4fv(find(name).location, 1, &value.x);
}

void Program::set(std::string_view name, const glm::mat3& value) const {
  glUniformMatrix3fv(find(name).location, 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value) const {
  glUniformMatrix4fv(find(name).location, 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, std::span<const float> values) const {
  glUniform1fv(find(name).location, static_cast<GLsizei>(values.size()), values.data());
}

void Program::set(std::string_view name, std::span<const glm::vec4> values) const {
  glUniform4fv(find(name).location, static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::set(std::string_view name, const Texture& texture, Filter filter) const {
  if (const int unit = find(name).unit; unit >= 0) texture.bind(unit, filter);
}

}  // namespace orrery::gl
