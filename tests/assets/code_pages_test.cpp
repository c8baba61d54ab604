#include "assets/file_finder.hpp"
#include "assets/support.hpp"

namespace orrery {
namespace {

TEST(CodePages, ANameInAnOldEncodingFindsItsFile) {
  const ScratchFolder folder;
  // The second byte of Shift-JIS's 表 is a backslash.
  const std::map<std::string, std::string> files{{"caf\xE9.png", "café.png"},
                                                 {"\xCC\xF9\xCD\xBC.png", "贴图.png"},
                                                 {"C:\\work\\\x95\x5C\x96\xCA.PNG", "表面.png"},
                                                 {"\xC7\xD1\xB1\xDB.png", "textures/한글.png"},
                                                 {"\xCB\xF3\xED\xE0.png", "Луна.png"}};
  for (const auto& [written, name] : files) folder.write(name, name);
  FileFinder finder;
  for (const auto& [written, name] : files) EXPECT_EQ(finder.search(folder.path(), written), folder / name) << name;
  EXPECT_EQ(finder.search(folder.path(), "gone\xFF\x81.png"), std::nullopt);
}

}  // namespace
}  // namespace orrery
