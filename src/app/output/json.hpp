#pragma once

#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>
#include <string>

namespace orrery {

// The library's header takes seconds to compile, so include this file only from a .cpp that writes JSON.
using Json = nlohmann::json;

template <class T>
Json jsonOf(const glm::vec<3, T>& vector) {
  return Json::array({vector.x, vector.y, vector.z});
}

/// JSON must be UTF-8, and a name from an old model file may not be. Its stray bytes become U+FFFD.
inline std::string jsonText(const Json& value) {
  constexpr int kIndent = 4;
  return value.dump(kIndent, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

}  // namespace orrery
