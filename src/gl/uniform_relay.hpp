#pragma once

#include <functional>
#include <optional>
#include <string>

namespace orrery::gl {

/// Whether a program's uniforms are relayed under Workarounds::relayUniforms. That costs each vertex more, so a program
/// with cheap pixels is better off without it.
enum class Relay { Off, On };

struct ProgramText {
  std::string vertex;
  std::string fragment;
};

/// How many elements of a uniform a program uses: 1 unless it is an array, and 0 if it has no use for it.
using UniformLength = std::function<int(const std::string& name)>;

/// The same program, but its vertex shader reads the fragment shader's uniforms and hands them on as flat varyings,
/// as far as there is room. Absent if there are none.
std::optional<ProgramText> withUniformsRelayed(const ProgramText& plain, const UniformLength& lengthOf);

}  // namespace orrery::gl
