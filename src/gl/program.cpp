#include "gl/program.hpp"

#include <fmt/format.h>

#include <array>

#include "assets/error.hpp"
#include "gl/workarounds.hpp"

namespace orrery::gl {
namespace {

/// llvmpipe allows more, which would hide the fault until a laptop met it.
constexpr int kMostSamplers = 16;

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
         type == GL_SAMPLER_2D_SHADOW || type == GL_SAMPLER_CUBE || type == GL_INT_SAMPLER_2D ||
         type == GL_SAMPLER_BUFFER || type == GL_SAMPLER_3D;
}

}  // namespace

Program::Program(const ShaderSource& vertex, const ShaderSource& fragment, std::string_view defines, Relay relay)
    : handle_(ProgramHandle::make()), files_(toText(fragment.path())) {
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
  for (const ShaderSource* source : {&fragment, &vertex}) {
    for (const auto& [name, declared] : source->uniforms()) {
      uniforms_.try_emplace(name, Uniform{.place = declared.place, .hasValue = declared.initialized});
    }
  }
  locateUniforms();
  if (relay == Relay::On && workarounds().relayUniforms) relayUniforms(text);
}

void Program::relayUniforms(const ProgramText& plain) {
  const auto text = withUniformsRelayed(plain, [&](const std::string& name) { return uniforms_.at(name).length; });
  auto faster = ProgramHandle::make();
  // It fails to link if, say, the vertex shader has another use for a uniform's name. The plain program then stays.
  relayed_ = text && link(faster, compile(*text));
  if (!relayed_) return;
  handle_ = std::move(faster);
  locateUniforms();
}

void Program::locateUniforms() {
  use();
  for (auto& [name, uniform] : uniforms_) uniform = {.place = uniform.place, .hasValue = uniform.hasValue};
  GLint count = 0;
  glGetProgramiv(handle_.id(), GL_ACTIVE_UNIFORMS, &count);
  int units = 0;
  for (GLint i = 0; i < count; ++i) {
    Text text{};
    GLint length = 0;
    GLenum type = 0;
    glGetActiveUniform(handle_.id(), i, sizeof text, nullptr, &length, &type, text.data());
    std::string_view name = text.data();
    if (name.ends_with("[0]")) name.remove_suffix(3);
    Uniform& uniform = uniforms_.try_emplace(std::string(name), Uniform{.place = files_}).first->second;
    uniform.location = glGetUniformLocation(handle_.id(), text.data());
    uniform.type = type;
    uniform.length = length;
    if (!isSampler(type)) continue;
    uniform.unit = units++;
    glUniform1i(uniform.location, uniform.unit);
  }
  if (units > kMostSamplers) {
    throw Error(fmt::format("{}: it reads {} textures, but OpenGL 3.3 promises only {}", files_, units, kMostSamplers));
  }
}

const Program::Uniform& Program::find(std::string_view name, GLenum type) const {
  const auto entry = uniforms_.find(name);
  if (entry == uniforms_.end()) throw Error(fmt::format("{}: the uniform '{}' is set but not declared", files_, name));
  const Uniform& uniform = entry->second;
  const bool fits = uniform.type == type || (type == GL_INT && uniform.type == GL_BOOL) ||
                    (type == GL_SAMPLER_2D && isSampler(uniform.type));
  if (uniform.location >= 0 && !fits) {
    throw Error(fmt::format("{}: the uniform '{}' is set with a value of another type", uniform.place, name));
  }
  uniform.hasValue = true;
  return uniform;
}

void Program::checkUniformsAreSet() const {
  if (allSet_) return;
  for (const auto& [name, uniform] : uniforms_) {
    if (uniform.location >= 0 && !uniform.hasValue) {
      throw Error(fmt::format("{}: the uniform '{}' is declared but never set", uniform.place, name));
    }
  }
  allSet_ = true;
}

void Program::set(std::string_view name, int value) const { glUniform1i(find(name, GL_INT).location, value); }

void Program::set(std::string_view name, float value) const { glUniform1f(find(name, GL_FLOAT).location, value); }

void Program::set(std::string_view name, const glm::vec2& value) const {
  glUniform2fv(find(name, GL_FLOAT_VEC2).location, 1, &value.x);
}

void Program::set(std::string_view name, const glm::vec3& value) const {
  glUniform3fv(find(name, GL_FLOAT_VEC3).location, 1, &value.x);
}

void Program::set(std::string_view name, const glm::vec4& value) const {
  glUniform4fv(find(name, GL_FLOAT_VEC4).location, 1, &value.x);
}

void Program::set(std::string_view name, const glm::mat3& value) const {
  glUniformMatrix3fv(find(name, GL_FLOAT_MAT3).location, 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, const glm::mat4& value) const {
  glUniformMatrix4fv(find(name, GL_FLOAT_MAT4).location, 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view name, std::span<const float> values) const {
  glUniform1fv(find(name, GL_FLOAT).location, static_cast<GLsizei>(values.size()), values.data());
}

void Program::set(std::string_view name, std::span<const glm::vec4> values) const {
  glUniform4fv(find(name, GL_FLOAT_VEC4).location, static_cast<GLsizei>(values.size()), &values.front().x);
}

void Program::setNumbers(std::string_view name, std::span<const float> values) const {
  const auto entry = uniforms_.find(name);
  const GLenum type = entry == uniforms_.end() ? GL_NONE : entry->second.type;
  if (values.size() == 1 && (type == GL_INT || type == GL_BOOL))
    return set(name, static_cast<int>(std::lround(values[0])));
  if (values.size() == 1) return set(name, values[0]);
  if (values.size() == 2) return set(name, glm::vec2(values[0], values[1]));
  const glm::vec3 first(values[0], values[1], values[2]);
  values.size() == 3 ? set(name, first) : set(name, glm::vec4(first, values[3]));
}

void Program::set(std::string_view name, const Texture& texture, Filter filter) const {
  if (const int unit = find(name, GL_SAMPLER_2D).unit; unit >= 0) texture.bind(unit, filter);
}

}  // namespace orrery::gl
