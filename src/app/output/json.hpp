#pragma once

#include <toml++/toml.h>

#include <glm/vec3.hpp>
#include <sstream>
#include <string>

namespace orrery {

template <class T>
toml::array jsonOf(const glm::vec<3, T>& vector) {
  const glm::dvec3 wide{vector};
  return toml::array{wide.x, wide.y, wide.z};
}

inline std::string jsonText(const toml::table& table) {
  std::ostringstream text;
  text << toml::json_formatter{table} << '\n';
  return text.str();
}

}  // namespace orrery
