#ifdef __linux__

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "app/sandbox.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A copy of ./run among stand-ins for the system's tools, which only note that they were called and then fail.
class RunScript : public Sandbox {
 protected:
  RunScript() {
    for (const char* folder : {"cmake", "tools"}) create_directory(folder_ / folder);
    for (const char* file : {"run", "cmake/packages.sh"}) write(file, readFile(pathFromText(ORRERY_SOURCE_DIR) / file));
    for (const char* tool : {"apt-get", "sudo", "cmake"}) addTool(tool, "echo \"$0 $*\" >>calls; exit 1");
    write("calls", "");
  }

  Outcome runWithGlibc(const std::string& version, const std::string& vcpkg = "") const {
    addTool("dpkg-query", "exit 1");
    addTool("getconf", "echo glibc " + version);
    const std::string path = fmt::format("PATH={}:{}", toText(folder_ / "tools"), std::getenv("PATH"));
    return runToEnd({.command = {"env", path, "VCPKG_ROOT=" + vcpkg, "bash", "run"}, .folder = folder_.path()});
  }

 private:
  void addTool(const Path& name, const std::string& script) const {
    write("tools" / name, "#!/bin/sh\n" + script + '\n');
    permissions(folder_ / "tools" / name, std::filesystem::perms::owner_all);
  }
};

TEST_F(RunScript, OnAnOldSystemItGivesStepsBeforeInstallingAnything) {
  const Outcome ubuntu22 = runWithGlibc("2.35");
  EXPECT_EQ(ubuntu22.status, 1);
  EXPECT_THAT(ubuntu22.errors, AllOf(HasSubstr("too old"), HasSubstr("xorg-dev"), HasSubstr("VCPKG_ROOT=")));
  EXPECT_THAT(runWithGlibc("2.31").errors,
              AllOf(HasSubstr("too old"), HasSubstr("debian:12"), Not(HasSubstr("VCPKG"))));
  EXPECT_EQ(read("calls"), "");
}

TEST_F(RunScript, ThoseStepsLeadToVcpkgAndNotToApt) {
  runWithGlibc("2.35", "vcpkg");
  EXPECT_THAT(read("calls"), AllOf(HasSubstr("--preset vcpkg"), Not(HasSubstr("apt-get"))));
}

TEST_F(RunScript, ANewSystemKeepsToAptEvenBesideVcpkg) {
  runWithGlibc("2.36", "vcpkg");
  EXPECT_THAT(read("calls"), AllOf(HasSubstr("apt-get"), HasSubstr("libglfw3-dev"), Not(HasSubstr("vcpkg"))));
}

}  // namespace
}  // namespace orrery

#endif
