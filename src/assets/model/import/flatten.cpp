#include "assets/model/import/flatten.hpp"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vector_relational.hpp>
#include <map>
#include <span>

#include "assets/error.hpp"
#include "assets/model/geometry.hpp"
#include "assets/model/import/materials.hpp"
#include "assets/model/import/precheck.hpp"

namespace orrery {
namespace {

glm::dmat4 toMatrix(const aiMatrix4x4& m) {
  return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

glm::dvec3 toVector(const aiVector3D& v) { return {v.x, v.y, v.z}; }

/// False also for a number that is not one.
bool isWithinLimit(const glm::dvec3& v) {
  return glm::all(glm::lessThanEqual(glm::abs(v), glm::dvec3(limits::kMagnitude)));
}

/// Assimp turns DAE and 3DS files Y-up, but before version 5.4 it leaves an FBX file as it is.
glm::dmat4 uprightFromScene(const aiScene& scene) {
  int upAxis = 1;
  if (scene.mMetaData) scene.mMetaData->Get("UpAxis", upAxis);
  if (upAxis != 2 || scene.mRootNode->mTransformation.c3 == 0) return glm::dmat4(1);
  return glm::dmat3({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
}

struct Instance {
  const aiMesh* mesh;
  glm::dmat4 sceneFromMesh;
};

class Flattener {
 public:
  Flattener(const aiScene& scene, std::string_view format) : scene_(scene), format_(format) {}

  Polygons flatten() && {
    gatherInstances();
    for (const Instance& instance : instances_) add(instance);
    if (polygons_.faces.empty()) throw Error("the model has no faces");
    return std::move(polygons_);
  }

 private:
  void checkIndex(std::size_t index, std::size_t count) const {
    if (index >= count) throw Error(fmt::format("the {} file is broken: an index is out of range", format_));
  }

  /// Counts as it goes, since a small file can place a large mesh many times.
  void gatherInstances() {
    std::uint64_t triangles = 0;
    std::uint64_t vertices = 0;
    std::vector<std::pair<const aiNode*, glm::dmat4>> waiting{{scene_.mRootNode, uprightFromScene(scene_)}};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const aiNode& node = *waiting[next].first;
      const glm::dmat4 sceneFromNode = waiting[next].second * toMatrix(node.mTransformation);
      nodes_.try_emplace(node.mName.C_Str(), sceneFromNode);
      for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        waiting.emplace_back(child, sceneFromNode);
      for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        checkIndex(index, scene_.mNumMeshes);
        const aiMesh* mesh = scene_.mMeshes[index];
        if (!mesh->HasFaces() || !mesh->HasPositions()) continue;
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
          checkCount(face.mNumIndices, limits::kFaceCorners, "corners in a face");
          triangles += std::max(face.mNumIndices, 3U) - 2;
        }
        checkCount(triangles, limits::kTriangles, "triangles");
        checkCount(vertices += mesh->mNumVertices, limits::kVertices, "vertices");
        instances_.push_back({mesh, sceneFromNode});
      }
    }
  }

  /// Linear blend skinning, with each bone where its node rests. Empty for a mesh without bones.
  std::vector<glm::dmat4> skinOf(const aiMesh& mesh) const {
    std::vector<glm::dmat4> skin(mesh.HasBones() ? mesh.mNumVertices : 0, glm::dmat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, skin.empty() ? 0 : mesh.mNumBones)) {
      const auto node = nodes_.find(bone->mName.C_Str());
      if (node == nodes_.end()) return {};
      const glm::dmat4 sceneFromMesh = node->second * toMatrix(bone->mOffsetMatrix);
      for (const aiVertexWeight& share : std::span(bone->mWeights, bone->mNumWeights)) {
        checkIndex(share.mVertexId, skin.size());
        skin[share.mVertexId] += sceneFromMesh * double{share.mWeight};
      }
    }
    return skin;
  }

  Color colorOf(const aiMesh& mesh, unsigned vertex) const {
    // STL's colors are an unofficial use of spare bits, and those of FBX and DAE are often masks for a game's shader.
    const bool paints = isGltf(format_) || format_ == "PLY" || (format_ != "STL" && !mesh.HasTextureCoords(0));
    if (!paints || !mesh.HasVertexColors(0)) return Color(1);
    const aiColor4D& given = mesh.mColors[0][vertex];
    Color color(given.r, given.g, given.b);
    for (int i = 0; i < 3; ++i) {
      const float value = color[i] > 0 ? std::min(color[i], 1.0F) : 0;
      color[i] = isGltf(format_) ? value : linearFromSrgb(value);
    }
    return color;
  }

  /// Returns whether the mesh is mirrored.
  bool addVertices(const Instance& instance) {
    const aiMesh& mesh = *instance.mesh;
    const std::vector<glm::dmat4> skin = skinOf(mesh);
    const unsigned wanted = uvSetOf(*scene_.mMaterials[mesh.mMaterialIndex]);
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(wanted) ? wanted : 0];
    // STL has one normal for each facet, which would show every one of them.
    const aiVector3D* normals = format_ == "STL" ? nullptr : mesh.mNormals;
    if (uvs) polygons_.uvs.resize(polygons_.positions.size());
    bool mirrored = false;
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      // The last entry is the sum of the weights.
      const glm::dmat4 m = !skin.empty() && skin[i][3][3] > 0 ? skin[i] / skin[i][3][3] : instance.sceneFromMesh;
      const glm::dvec3 position = m * glm::dvec4(toVector(mesh.mVertices[i]), 1);
      if (!isWithinLimit(position)) {
        throw Error(fmt::format("a vertex is not a number, or is beyond the limit of {:g}", limits::kMagnitude));
      }
      polygons_.positions.emplace_back(position);
      polygons_.colors.push_back(colorOf(mesh, i));

      // Normals take the inverse transpose. The cofactors are that times the determinant, and always exist.
      const glm::dmat3 linear(m);
      const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                                 glm::cross(linear[0], linear[1]));
      mirrored = glm::dot(linear[0], cofactors[0]) < 0;
      const bool hasNormal = normals != nullptr && isWithinLimit(toVector(normals[i]));
      polygons_.normals.emplace_back(hasNormal ? unitOrZero(cofactors * toVector(normals[i]) * (mirrored ? -1.0 : 1.0))
                                               : glm::dvec3(0));
      if (uvs) polygons_.uvs.emplace_back(isWithinLimit(toVector(uvs[i])) ? toVector(uvs[i]) : glm::dvec3(0));
    }
    return mirrored;
  }

  void add(const Instance& instance) {
    const aiMesh& mesh = *instance.mesh;
    checkIndex(mesh.mMaterialIndex, scene_.mNumMaterials);
    const int first = static_cast<int>(polygons_.positions.size());
    const bool mirrored = addVertices(instance);
    const bool hasUvs = std::ssize(polygons_.uvs) > first;
    // glTF asks for flat faces where it gives no normals.
    const auto smoothing = isGltf(format_) ? std::optional<std::uint32_t>(0) : std::nullopt;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      if (face.mNumIndices < 3) continue;
      polygons_.faces.push_back({.firstCorner = static_cast<std::uint32_t>(polygons_.corners.size()),
                                 .cornerCount = face.mNumIndices,
                                 .material = mesh.mMaterialIndex,
                                 .smoothingGroup = smoothing});
      for (unsigned i = 0; i < face.mNumIndices; ++i) {
        // A mirror turns counter-clockwise into clockwise.
        const unsigned index = face.mIndices[mirrored ? face.mNumIndices - 1 - i : i];
        checkIndex(index, mesh.mNumVertices);
        const int vertex = first + static_cast<int>(index);
        polygons_.corners.push_back({.position = vertex, .uv = hasUvs ? vertex : Polygons::kAbsent, .normal = vertex});
      }
    }
  }

  const aiScene& scene_;
  std::string_view format_;
  std::vector<Instance> instances_;
  /// Each node's transform into the scene, by its name.
  std::map<std::string, glm::dmat4> nodes_;
  Polygons polygons_;
};

}  // namespace

Polygons flatten(const aiScene& scene, std::string_view format) { return Flattener(scene, format).flatten(); }

}  // namespace orrery
