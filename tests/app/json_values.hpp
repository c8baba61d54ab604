#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <vector>

namespace orrery {

/// The values of a JSON text, found by path: "camera/eye/0". It keeps the library's slow header out of the tests.
class JsonValues {
 public:
  /// Throws unless the text is valid JSON.
  explicit JsonValues(const std::string& json);

  bool has(const std::string& path) const { return values_.contains(path); }
  const std::string& text(const std::string& path) const { return values_.at(path); }
  double number(const std::string& path) const { return std::stod(text(path)); }
  bool flag(const std::string& path) const { return text(path) == "true"; }
  glm::dvec3 vector(const std::string& path) const;
  std::vector<std::string> list(const std::string& path) const;

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace orrery
