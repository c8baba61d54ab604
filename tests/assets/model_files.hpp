#pragma once

#include <fmt/format.h>

#include <bit>
#include <glm/vec3.hpp>

#include "assets/image_files.hpp"

// Model files put together from their specifications.

namespace orrery {

inline std::string boxObj(const glm::ivec3& low, const glm::ivec3& high) {
  std::string text;
  for (int i = 0; i < 8; ++i) {
    text += fmt::format("v {} {} {}\n", (i & 1 ? high : low).x, (i & 2 ? high : low).y, (i & 4 ? high : low).z);
  }
  return text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
}

inline std::string floats(std::initializer_list<float> values) {
  std::string text;
  for (const float value : values) text += littleEndian(std::bit_cast<std::uint32_t>(value), 4);
  return text;
}

/// Of area 3, facing +Z.
inline std::string trianglePositions() { return floats({0, 0, 0, 2, 0, 0, 0, 3, 0}); }

/// That triangle in glTF. Each field is the JSON for one part of the file.
struct Gltf {
  std::string nodes = R"({"mesh": 0})";
  /// Empty for none. Texture 0 is `image`.
  std::string material;
  std::string image = R"({"bufferView": 1, "mimeType": "image/png"})";
  std::string png = plainPng(10, 20, 30);
  /// Accessors 3 and 4 bind every vertex to joint 0, and 5 is an identity matrix.
  std::string attributes = R"("POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2)";
  std::string more;
  std::int64_t vertices = 3;

  std::string buffer() const {
    return trianglePositions() + floats({0, 0, 1, 0, 0, 1, 0, 0, 1}) + floats({0.25, 0.5, 1, 0.5, 0.25, 0}) +
           std::string(12, '\0') + floats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}) +
           floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}) + png;
  }

  /// With no `uri`, for a GLB.
  std::string json(const std::string& uri) const {
    return fmt::format(R"({{{} "asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{}],
      "meshes": [{{"primitives": [{{"attributes": {{{}}} {}}}]}}], "materials": [{}],
      "textures": [{{"source": 0}}], "images": [{}], "buffers": [{{"byteLength": {} {}}}],
      "bufferViews": [{{"buffer": 0, "byteLength": 220}}, {{"buffer": 0, "byteOffset": 220, "byteLength": {}}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3"}},
        {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"}},
        {{"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC2"}},
        {{"bufferView": 0, "byteOffset": 96, "componentType": 5121, "count": 3, "type": "VEC4"}},
        {{"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 3, "type": "VEC4"}},
        {{"bufferView": 0, "byteOffset": 156, "componentType": 5126, "count": 1, "type": "MAT4"}}]}})",
                       more, nodes, attributes, material.empty() ? "" : R"(, "material": 0)", material, image,
                       buffer().size(), uri.empty() ? "" : R"(, "uri": ")" + uri + '"', png.size(), vertices);
  }

  std::string glb() const {
    const auto chunk = [](const std::string& type, std::string data, char padding) {
      data.resize((data.size() + 3) / 4 * 4, padding);
      return littleEndian(std::ssize(data), 4) + type + data;
    };
    const std::string chunks = chunk("JSON", json(""), ' ') + chunk({"BIN\0", 4}, buffer(), '\0');
    return "glTF" + littleEndian(2, 4) + littleEndian(12 + std::ssize(chunks), 4) + chunks;
  }
};

}  // namespace orrery
