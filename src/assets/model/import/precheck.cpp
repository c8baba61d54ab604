#include "assets/model/import/precheck.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "assets/error.hpp"
#include "assets/limits.hpp"
#include "assets/model/statements.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;

void require(bool isWhole, std::string_view format) {
  if (!isWhole) throw Error(fmt::format("the {} file is cut short or broken", format));
}

/// Whatever lies past the end reads as zero.
std::uint64_t numberAt(std::string_view bytes, std::uint64_t offset, std::size_t size, bool bigEndian = false) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < size && offset + i < bytes.size(); ++i) {
    number |= std::uint64_t{static_cast<std::uint8_t>(bytes[offset + i])} << 8 * (bigEndian ? size - 1 - i : i);
  }
  return number;
}

void checkStl(std::string& bytes) {
  constexpr std::size_t kHeader = 84;
  constexpr std::size_t kFacet = 50;
  const bool isText = bytes.find('\0') == kAbsent;
  if (isText)
    return require(bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 1000)).find("endsolid") != kAbsent,
                   "STL");
  const std::uint64_t facets = numberAt(bytes, kHeader - 4, 4);
  checkCount(facets, limits::kTriangles, "triangles");
  require(bytes.size() >= kHeader + kFacet * facets, "STL");
  // Assimp knows a binary file by its exact size.
  bytes.resize(kHeader + kFacet * facets);
}

struct PlyProperty {
  /// Of the count before a list, in bytes; 0 for a single value.
  std::size_t countSize = 0;
  std::size_t valueSize = 0;
};

struct PlyElement {
  std::uint64_t count = 0;
  std::vector<PlyProperty> properties;
};

std::size_t sizeOfPlyType(std::string_view type) {
  if (type.ends_with("char") || type.ends_with("8")) return 1;
  if (type.ends_with("short") || type.ends_with("16")) return 2;
  return type == "double" || type.ends_with("64") ? 8 : 4;
}

std::string_view takeLine(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

/// Leaves the body in `bytes`.
std::vector<PlyElement> takePlyHeader(std::string_view& bytes, std::string_view& encoding) {
  std::vector<PlyElement> elements;
  while (true) {
    require(!bytes.empty(), "PLY");
    std::string_view line = takeLine(bytes);
    const std::string_view keyword = takeWord(line);
    const std::string_view word = takeWord(line);
    if (keyword == "end_header") return elements;
    if (keyword == "format") encoding = word;
    if (keyword == "element") {
      std::uint64_t& count = elements.emplace_back().count;
      require(parseWhole(takeWord(line), count), "PLY");
      if (word == "face") checkCount(count, limits::kTriangles, "triangles");
      checkCount(count, limits::kVertices, "vertices");
    } else if (keyword == "property" && !elements.empty()) {
      PlyProperty& property = elements.back().properties.emplace_back();
      if (word == "list") property.countSize = sizeOfPlyType(takeWord(line));
      property.valueSize = sizeOfPlyType(word == "list" ? takeWord(line) : word);
    }
  }
}

/// Steps over every value that the header promises.
void checkPly(std::string_view bytes) {
  std::string_view encoding;
  const std::vector<PlyElement> elements = takePlyHeader(bytes, encoding);
  std::string_view line;
  const auto take = [&](std::size_t size) {
    std::uint64_t number = 0;
    if (encoding == "ascii") {
      while (trimmed(line).empty() && !bytes.empty()) line = takeLine(bytes);
      require(!trimmed(line).empty(), "PLY");
      parseWhole(takeWord(line), number);
    } else {
      require(bytes.size() >= size, "PLY");
      number = numberAt(bytes, 0, size, encoding == "binary_big_endian");
      bytes.remove_prefix(size);
    }
    return number;
  };
  for (const PlyElement& element : elements) {
    for (std::uint64_t i = 0; i < element.count * element.properties.size(); ++i) {
      const PlyProperty& property = element.properties[i % element.properties.size()];
      for (std::uint64_t left = property.countSize > 0 ? take(property.countSize) : 1; left > 0; --left)
        take(property.valueSize);
    }
  }
}

/// Assimp follows a node's children by recursion, and a node with two parents could be copied without end.
void checkGltfNodes(const nlohmann::json& nodes) {
  constexpr std::size_t kDeepest = 500;
  std::vector<std::size_t> parents(nodes.size(), kAbsent);
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t child : nodes.at(node).value("children", std::vector<std::size_t>())) {
      require(child < parents.size() && parents[child] == kAbsent, "glTF");
      parents[child] = node;
    }
  }
  for (std::size_t above : parents) {
    for (std::size_t depth = 1; above != kAbsent; above = parents[above])
      checkCount(++depth, kDeepest, "nodes within nodes");
  }
}

void checkGltf(std::string_view text) {
  try {
    const auto gltf = nlohmann::json::parse(text);
    const auto listAt = [&](const char* key) { return gltf.contains(key) ? gltf[key] : nlohmann::json::array(); };
    if (!gltf.at("asset").at("version").get<std::string>().starts_with('2')) {
      throw Error("only version 2 of glTF can be read; export it again");
    }
    for (const nlohmann::json& needed : listAt("extensionsRequired")) {
      const auto name = needed.get<std::string>();
      if (name.starts_with("KHR_materials_") || name == "KHR_texture_transform" || name == "KHR_lights_punctual" ||
          name == "KHR_draco_mesh_compression") {
        continue;
      }
      throw Error(fmt::format("the glTF extension {} cannot be read; export it without compression", excerpt(name)));
    }
    for (const nlohmann::json& accessor : listAt("accessors")) {
      checkCount(accessor.at("count").get<std::uint64_t>(), limits::kVertices, "vertices");
    }
    checkGltfNodes(listAt("nodes"));
  } catch (const nlohmann::json::exception&) {
    require(false, "glTF");
  }
}

void checkGlb(std::string_view bytes) {
  constexpr std::size_t kHeaders = 20;
  require(bytes.size() >= std::max<std::uint64_t>(numberAt(bytes, 8, 4), kHeaders), "GLB");
  checkGltf(bytes.substr(kHeaders, numberAt(bytes, 12, 4)));
}

}  // namespace

void checkCount(std::uint64_t count, std::uint64_t limit, std::string_view what) {
  if (count > limit) throw Error(fmt::format("more than the limit of {} {}", limit, what));
}

void precheck(std::string& bytes, std::string_view format) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  require(!bytes.empty(), format);
  if (format == "glTF") checkGltf(bytes);
  if (format == "GLB") checkGlb(bytes);
  if (format == "STL") checkStl(bytes);
  if (format == "PLY") checkPly(bytes);
  // The first chunk holds all the others.
  if (format == "3DS") require(bytes.size() >= std::max<std::uint64_t>(numberAt(bytes, 2, 4), 16), format);
}

}  // namespace orrery
