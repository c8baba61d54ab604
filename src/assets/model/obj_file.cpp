// tinyobjloader reads the vertices and the faces. It misreads many ordinary files in silence, so Mender first checks
// the text and gives it a plain copy. Each step there names the fault, of version 2.0.0-rc10, that it mends.

#include "assets/model/obj_file.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <array>
#include <map>
#include <set>
#include <sstream>

#include "assets/model/geometry.hpp"
#include "assets/model/statements.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// Groups, loose lines and points, and display hints: the surface is the same without them.
constexpr auto kHarmlessKeywords =
    std::to_array<std::string_view>({"o", "g", "mg", "l", "p", "vp", "lod", "usemap", "maplib"});

/// One of the three lists that a face's corners point into.
struct List {
  std::string_view noun;
  std::int64_t size = 0;
  /// A face may point ahead, so the largest index is checked at the end of the file.
  std::int64_t largestIndex = 0;
  std::size_t lineOfLargest = 0;
};

/// Returns the text for tinyobjloader, and notes in `obj` what tinyobjloader would lose.
class Mender {
 public:
  Mender(const Path& path, ObjFile& obj, Warnings& warnings)
      : path_(path), in_(path, limits::kFileBytes), obj_(obj), warnings_(warnings) {}

  std::string mend() && {
    while (in_.next()) mendStatement();
    if (obj_.faces.empty()) throw Error(toText(path_) + ": the model has no faces");
    checkIndices(positions_);
    // Some exporters write indices for a list that they leave out.
    if (uvs_.size > 0) checkIndices(uvs_);
    if (normals_.size > 0) checkIndices(normals_);
    return std::move(text_);
  }

 private:
  void mendStatement() {
    const std::string_view keyword = in_.keyword();
    if (keyword == "v") return mendPosition();
    if (keyword == "vt") return mendAttribute(uvs_, 2);
    if (keyword == "vn") return mendAttribute(normals_, 3);
    if (keyword == "f") return mendFace();
    if (keyword == "s") return noteSmoothing();
    if (keyword == "usemtl") return noteMaterial();
    if (keyword == "mtllib") return noteLibrary();
    if (std::ranges::count(kHarmlessKeywords, keyword) == 0)
      warnOnce("statements other than polygons, such as this one, are left out");
  }

  void warnOnce(std::string_view cause) {
    if (warned_.insert(cause).second) warnings_.push_back(fmt::format("{}: {}", in_.place(), cause));
  }

  void startEntry(List& list) {
    in_.checkLimit(++list.size, limits::kVertices, "vertices");
    text_ += '\n';
    text_ += in_.keyword();
  }

  /// tinyobjloader reads a number that is missing or misspelled as 0, which would bend the model without a word.
  void mendPosition() {
    startEntry(positions_);
    std::string_view values = in_.values();
    std::size_t count = 0;
    std::size_t endOfPosition = 0;
    for (std::string_view word = takeWord(values); !word.empty() && count < 6; word = takeWord(values)) {
      if (!appendNumber(text_, word)) in_.fail(fmt::format("'{}' is not a finite number", excerpt(word)));
      if (++count == 3) endOfPosition = text_.size();
    }
    if (count < 3) in_.fail("a vertex needs three numbers");
    // Six numbers end in a color. Four end in a weight, which only curves use.
    if (count < 6) text_.resize(endOfPosition);
  }

  /// Exporters write "nan" for the normal of a face with no area, which is no reason to refuse the model.
  void mendAttribute(List& list, int count) {
    startEntry(list);
    std::string_view values = in_.values();
    for (int i = 0; i < count; ++i) {
      const std::string_view word = takeWord(values);
      if (appendNumber(text_, word)) continue;
      if (!word.empty()) warnOnce("a normal or texture coordinate is not a number; 0 is used");
      text_ += " 0";
    }
  }

  /// tinyobjloader hands on an index that is out of range. Returns the index as it is written, or nothing for 0.
  std::string_view takeIndex(std::string_view& corner, List& list) {
    const std::string_view word = corner.substr(0, corner.find('/'));
    corner.remove_prefix(std::min(corner.size(), word.size() + 1));
    int index = 0;
    if (!word.empty() && !parseWhole(word, index)) {
      in_.fail(fmt::format("'{}' is not a valid {} index", excerpt(word), list.noun));
    }
    if (index < -list.size) {
      in_.fail(fmt::format("{} index {} is out of range: only {} come before it", list.noun, index, list.size));
    }
    if (index > list.largestIndex) {
      list.largestIndex = index;
      list.lineOfLargest = in_.line();
    }
    return index == 0 ? std::string_view() : word;
  }

  /// Exporters write `1/0/0` or `1//` for a corner that has only a position. tinyobjloader needs `1`.
  void mendCorner(std::string_view corner) {
    const std::string_view position = takeIndex(corner, positions_);
    const std::string_view uv = takeIndex(corner, uvs_);
    const std::string_view normal = takeIndex(corner, normals_);
    if (position.empty()) in_.fail("vertex index 0 is out of range: vertices count from 1");
    (text_ += ' ') += position;
    if (!uv.empty() || !normal.empty()) (text_ += '/') += uv;
    if (!normal.empty()) (text_ += '/') += normal;
  }

  /// tinyobjloader counts a face's corners in one byte, and the cap of a cylinder can have more than 255.
  void mendFace() {
    const std::size_t start = text_.size();
    text_ += "\nf";
    std::string_view values = in_.values();
    std::uint32_t count = 0;
    for (std::string_view word = takeWord(values); !word.empty(); word = takeWord(values)) {
      in_.checkLimit(++count, limits::kFaceCorners, "corners in a face");
      mendCorner(word);
    }
    if (count < 3) {
      text_.resize(start);
      return warnOnce("a face with fewer than three corners is left out");
    }
    in_.checkLimit(triangles_ += count - 2, limits::kTriangles, "triangles");
    nextFace_.cornerCount = count;
    obj_.faces.push_back(nextFace_);
    nextFace_.firstCorner += count;
  }

  /// tinyobjloader takes `s on`, and a file with no `s` at all, for `s off`.
  void noteSmoothing() {
    const std::string word = lowercase(trimmed(in_.values()));
    std::uint32_t group = 0;
    nextFace_.smoothingGroup = parseWhole(word, group) ? group : word == "on" ? 1 : 0;
  }

  /// tinyobjloader cuts the name at its first space.
  void noteMaterial() {
    const auto [entry, isNew] =
        materials_.try_emplace(std::string(in_.name()), static_cast<std::uint32_t>(materials_.size()));
    in_.checkLimit(entry->second, limits::kMaterials, "materials");
    if (isNew) obj_.materials.push_back({entry->first, in_.place()});
    nextFace_.material = entry->second;
  }

  /// tinyobjloader splits a file's name at spaces, drops its backslashes, and reads only one library of several.
  void noteLibrary() {
    const auto [name, isNew] = libraries_.emplace(in_.name());
    in_.checkLimit(libraries_.size(), limits::kMaterials, "material libraries");
    if (isNew && !name->empty()) obj_.libraries.push_back({*name, in_.place()});
  }

  void checkIndices(const List& list) const {
    if (list.largestIndex <= list.size) return;
    throw Error(fmt::format("{}:{}: {} index {} is out of range: the file has {}", toText(path_), list.lineOfLargest,
                            list.noun, list.largestIndex, list.size));
  }

  const Path& path_;
  Statements in_;
  ObjFile& obj_;
  Warnings& warnings_;
  std::string text_;
  List positions_{"vertex"};
  List uvs_{"texture coordinate"};
  List normals_{"normal"};
  ObjFile::Face nextFace_;
  std::size_t triangles_ = 0;
  std::map<std::string, std::uint32_t> materials_{{"", 0}};
  std::set<std::string> libraries_;
  std::set<std::string_view> warned_;
};

template <glm::length_t N>
std::vector<glm::vec<N, float>> toVectors(const std::vector<float>& numbers, const Path& path, std::string_view noun) {
  std::vector<glm::vec<N, float>> vectors(numbers.size() / N);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (!(std::abs(numbers[i]) <= limits::kMagnitude)) {
      throw Error(fmt::format("{}: {} {} holds a number beyond the limit of {:g}", toText(path), noun, i / N + 1,
                              limits::kMagnitude));
    }
    vectors[i / N][static_cast<glm::length_t>(i % N)] = numbers[i];
  }
  return vectors;
}

/// Scanners and Blender write sRGB, from 0 to 1 or from 0 to 255.
void linearize(std::vector<Color>& colors) {
  const bool inBytes = std::ranges::any_of(colors, [](const Color& c) { return std::max({c.r, c.g, c.b}) >= 2; });
  for (Color& color : colors) {
    // What tinyobjloader gives a vertex with no color.
    if (color == Color(1)) continue;
    for (int i = 0; i < 3; ++i) color[i] = linearFromSrgb(std::clamp(inBytes ? color[i] / 255 : color[i], 0.0F, 1.0F));
  }
}

}  // namespace

ObjFile readObj(const Path& path, Warnings& warnings) {
  ObjFile obj;
  tinyobj::attrib_t lists;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> noMaterials;
  std::string ignored;
  std::string failure;
  // Its triangles would cover the notch of a concave face, so triangulate() makes them later.
  if (std::istringstream text(Mender(path, obj, warnings).mend());
      !tinyobj::LoadObj(&lists, &shapes, &noMaterials, &ignored, &failure, &text, nullptr, /*triangulate=*/false)) {
    throw Error(fmt::format("{}: {}", toText(path), failure));
  }

  obj.positions = toVectors<3>(lists.vertices, path, "vertex");
  obj.colors = toVectors<3>(lists.colors, path, "vertex");
  obj.colors.resize(obj.positions.size(), Color(1));
  linearize(obj.colors);
  obj.uvs = toVectors<2>(lists.texcoords, path, "texture coordinate");
  obj.normals = toVectors<3>(lists.normals, path, "normal");
  for (glm::vec3& normal : obj.normals) normal = unitOrZero(normal);

  // The mended text has no groups, so it is one shape.
  obj.corners.reserve(shapes.at(0).mesh.indices.size());
  for (const tinyobj::index_t& index : shapes[0].mesh.indices) {
    obj.corners.push_back({.position = index.vertex_index,
                           .uv = obj.uvs.empty() ? ObjFile::kAbsent : index.texcoord_index,
                           .normal = obj.normals.empty() ? ObjFile::kAbsent : index.normal_index});
  }
  return obj;
}

}  // namespace orrery
