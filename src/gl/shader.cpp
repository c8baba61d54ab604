#include "gl/shader.hpp"

#include <fmt/format.h>

namespace orrery::gl {

Shader::Shader(const Path& folder, std::string_view vertex, std::string_view fragment, Relay relay)
    : vertex_(folder, vertex), fragment_(folder, fragment), relay_(relay) {
  const Program check(vertex_, fragment_, "", Relay::Off);
}

const Program& Shader::use(const Defines& defines) {
  auto entry = programs_.find(defines);
  if (entry == programs_.end()) {
    std::string lines;
    for (const Define& define : defines) lines += fmt::format("#define {} {}\n", define.name, define.value);
    entry = programs_.try_emplace(defines, vertex_, fragment_, lines, relay_).first;
  }
  entry->second.use();
  return entry->second;
}

}  // namespace orrery::gl
