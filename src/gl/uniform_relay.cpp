#include "gl/uniform_relay.hpp"

#include <fmt/format.h>

#include <regex>
#include <sstream>

namespace orrery::gl {
namespace {

/// llvmpipe's varyings hold 128 floats, of which the rest are left for the shader's own. Far more crash its linker.
constexpr int kMostFloats = 88;

int floatsIn(const std::string& type) {
  const int side = type.back() - '0';
  if (type.starts_with("mat")) return side * side;
  return type.starts_with("vec") ? side : 1;
}

/// Puts lines after the #version line.
std::string prefixed(std::string text, std::string_view lines) { return text.insert(text.find('\n') + 1, lines); }

}  // namespace

std::optional<ProgramText> withUniformsRelayed(const ProgramText& plain, const UniformLength& lengthOf) {
  static const std::regex kUniform(R"(^uniform (float|int|vec\d|mat\d) (\w+)(\[.*?\])?;)");
  std::string fragment;
  std::string renames;
  std::string declarations;
  std::string copies;
  int room = kMostFloats;
  std::istringstream lines(plain.fragment);
  for (std::string line; std::getline(lines, line); fragment += line + '\n') {
    std::smatch found;
    if (!line.starts_with("uniform") || !std::regex_search(line, found, kUniform)) continue;
    const std::string type = found[1];
    const std::string name = found[2];
    const int length = lengthOf(name);
    const bool onlyDeclared = plain.fragment.find(name) == plain.fragment.rfind(name);
    if (length == 0 || onlyDeclared || length * floatsIn(type) > room) continue;
    room -= length * floatsIn(type);

    const std::string extent = found[3].matched ? fmt::format("[{}]", length) : "";
    if (plain.vertex.find('\n' + found.str()) == std::string::npos) {
      declarations += fmt::format("uniform {} {}{};\n", type, name, extent);
    }
    declarations += fmt::format("flat out {} relayed_{}{};\n", type, name, extent);
    // One element at a time, since the vertex shader may declare more of an array than is used.
    for (int i = 0; i < length; ++i) {
      copies += fmt::format("relayed_{0}{1} = {0}{1}; ", name, extent.empty() ? "" : fmt::format("[{}]", i));
    }
    renames += fmt::format("#define {0} relayed_{0}\n", name);
    line = fmt::format("flat in {} {}{};", type, name, extent) + found.suffix().str();
  }
  if (copies.empty()) return {};
  return ProgramText{.vertex = fmt::format("{}#undef main\n{}void main() {{ ownMain(); {}}}\n",
                                           prefixed(plain.vertex, "#define main ownMain\n"), declarations, copies),
                     .fragment = prefixed(fragment, renames)};
}

}  // namespace orrery::gl
