#include "assets/model/import/import.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <map>

#include "assets/file_finder.hpp"
#include "assets/model/import/flatten.hpp"
#include "assets/model/import/materials.hpp"
#include "assets/model/import/precheck.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

/// Serves Assimp the model under a plain name, and finds the files that it names as an OBJ's are found.
class Files : public Assimp::DefaultIOSystem {
 public:
  Files(const Path& model, std::string name, std::string bytes) : folder_(model.parent_path()), name_(std::move(name)) {
    contents_[""] = std::move(bytes);
  }

  bool Exists(const char* name) const override { return name == name_ || locate(name).has_value(); }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    const std::optional<Path> path = name == name_ ? Path() : locate(name);
    try {
      if (!path) throw Error(fmt::format("the file '{}' that it needs was not found", name));
      if (!contents_.contains(*path)) contents_.emplace(*path, readFile(*path));
    } catch (const Error& error) {
      if (fault_.empty()) fault_ = error.what();
      return nullptr;
    }
    const std::string& bytes = contents_[*path];
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

  std::vector<Path> others() const {
    std::vector<Path> paths;
    for (const auto& [path, bytes] : contents_) {
      if (!path.empty()) paths.push_back(path);
    }
    return paths;
  }

  /// Why the first file that could not be opened could not.
  const std::string& fault() const { return fault_; }

 private:
  std::optional<Path> locate(std::string_view name) const {
    const std::optional<Path> path = finder_.search(folder_, name);
    return path ? path : finder_.search(folder_, percentDecoded(name));
  }

  Path folder_;
  std::string name_;
  mutable FileFinder finder_;
  /// The model itself is under the empty path.
  std::map<Path, std::string> contents_;
  std::string fault_;
};

Import read(const Path& path, std::string_view format, std::string bytes, Warnings& warnings) {
  precheck(bytes, format);
  // Assimp picks its reader by the extension.
  const std::string name = "orrery-model." + lowercase(format);
  Assimp::Importer importer;
  // The importer deletes it.
  auto* files = new Files(path, name, std::move(bytes));
  importer.SetIOHandler(files);
  // Without this, a file with no mesh would come back as a drawing of its bones.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
  // An FBX mesh is stored in its rest pose, and Assimp 5.2 frees a bone twice if two have one name.
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, false);
  const aiScene* scene = importer.ReadFile(name, 0);
  if (!scene || !scene->mRootNode) {
    if (!files->fault().empty()) throw Error(files->fault());
    throw Error(fmt::format("the {} file is cut short or broken ({})", format, importer.GetErrorString()));
  }
  checkCount(scene->mNumMaterials, limits::kMaterials, "materials");

  Import imported{.polygons = flatten(*scene, format), .otherFiles = files->others()};
  convertMaterials(*scene, path, format, imported, warnings);
  return imported;
}

}  // namespace

Import importModel(const Path& path, std::string_view format, Warnings& warnings) {
  std::string bytes = readFile(path);
  try {
    return read(path, format, std::move(bytes), warnings);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", toText(path), error.what()));
  }
}

}  // namespace orrery
