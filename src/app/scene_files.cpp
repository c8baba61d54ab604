#include "app/scene_files.hpp"

#include "app/bundle.hpp"
#include "scene/reader.hpp"

namespace orrery {

std::vector<Path> filesBehind(const Scene& scene) {
  std::vector<Path> files = filesOf(scene);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(bundleFolder() / "shaders")) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

}  // namespace orrery
