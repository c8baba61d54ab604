#include "app/bundle.hpp"

#include <fmt/format.h>

#include "app/platform/platform.hpp"
#include "assets/error.hpp"

namespace orrery {

Path bundleFolder() {
  const Path beside = executablePath().parent_path();
  const Path above = beside.parent_path();
  // An unpacked archive, an installation, a checkout that holds its build folder, and a build folder elsewhere.
  for (const Path& folder : {beside, above / "share" / "orrery", above, pathFromText(ORRERY_SOURCE_DIR)}) {
    std::error_code unreadable;
    if (is_directory(folder / "shaders", unreadable) && is_directory(folder / "scenes", unreadable)) return folder;
  }
  throw Error(fmt::format("{}: Orrery's shaders/ and scenes/ are neither here nor in ../share/orrery", toText(beside)));
}

Path defaultSceneFile(const Path& bundle) {
  const Path choice = bundle / kSceneChoiceFile;
  std::error_code unreadable;
  if (!exists(choice, unreadable)) return bundle / "scenes" / "default.toml";
  const std::string text = readText(choice, limits::kDocumentBytes);
  const std::string name = text.substr(0, text.find_first_of("\r\n"));
  if (name.empty()) throw Error(toText(choice) + ": its first line must name a scene file");
  return bundle / pathFromText(name);
}

}  // namespace orrery
