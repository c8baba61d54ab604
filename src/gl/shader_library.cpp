#include "gl/shader_library.hpp"

#include <fmt/format.h>

#include "gl/workarounds.hpp"

namespace orrery::gl {

const Program& ShaderLibrary::use(const ProgramSpec& spec) {
  std::string key(spec.vertex);
  key += spec.fragment;
  if (!spec.surfaceShader.empty()) key += toText(spec.surfaceShader);
  for (const Define& define : spec.defines) key.append(define.name).append(std::to_string(define.value));
  if (workarounds().warmUpAhead) {
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    key += samples > 0 ? " multisampled" : "";
  }

  auto entry = programs_.find(key);
  if (entry == programs_.end()) {
    std::string lines;
    for (const Define& define : spec.defines) lines += fmt::format("#define {} {}\n", define.name, define.value);
    ShaderSource fragment = source(spec.fragment);
    if (!spec.surfaceShader.empty()) fragment.plugIn(spec.surfaceShader, "shade");
    entry = programs_.try_emplace(key, source(spec.vertex), fragment, lines, spec.relay).first;
  }
  entry->second.use();
  return entry->second;
}

const ShaderSource& ShaderLibrary::source(std::string_view name) {
  return sources_.try_emplace(std::string(name), folder_, pathFromText(name)).first->second;
}

}  // namespace orrery::gl
