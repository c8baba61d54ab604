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

}  // namespace orrery
