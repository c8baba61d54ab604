#include "app/json_values.hpp"
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace orrery {
namespace {

void flatten(const nlohmann::json& value, const std::string& path, std::map<std::string, std::string>& values) {
  // The program has no use for null, but the library writes it in place of NaN and infinity.
  if (value.is_null()) throw std::runtime_error("null at " + path);
  if (value.is_primitive()) {
    values[path] = value.is_string() ? value.get<std::string>() : value.dump();
    return;
  }
  const std::string prefix = path.empty() ? "" : path + "/";
  for (const auto& item : value.items()) flatten(item.value(), prefix + item.key(), values);
}

}  // namespace

JsonValues::JsonValues(const std::string& json) { flatten(nlohmann::json::parse(json), "", values_); }

glm::dvec3 JsonValues::vector(const std::string& path) const {
  return {number(path + "/0"), number(path + "/1"), number(path + "/2")};
}

std::vector<std::string> JsonValues::list(const std::string& path) const {
  std::vector<std::string> items;
  for (std::string key; has(key = path + "/" + std::to_string(items.size()));) items.push_back(text(key));
  return items;
}

}  // namespace orrery
