#include "handin/zip/submit.hpp"

#include <regex>
#include <thread>

#include "app/bundle.hpp"
#include "app/messages.hpp"
#include "handin/report/photographer.hpp"
#include "handin/report/report.hpp"
#include "handin/zip/contents.hpp"
#include "handin/zip/staging.hpp"
#include "world/tour/tour.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLimitBytes = 50'000'000;
constexpr std::uintmax_t kVideoBytes = 12'000'000;

/// Of the one folder in the zip. CMake cannot build under a name with certain signs in it.
Path folderName(const SubmitOptions& options) {
  return pathFromText(std::regex_replace(options.name, std::regex(R"([\[\];#$%&()'`=,])"), "-"));
}

/// CMake's archiver works in the current folder. On Linux it reads names by the locale, and fails on accents in C's.
void runArchiver(const Toolchain& tools, const Path& folder, const std::vector<std::string>& arguments) {
  std::vector<std::string> command{tools.cmake, "-E", "tar"};
#ifdef __linux__
  command.insert(command.begin(), {"env", "LC_ALL=C.UTF-8"});
#endif
  command.insert(command.end(), arguments.begin(), arguments.end());
  const Path before = fs::current_path();
  fs::current_path(folder);
  runProgram(command, "the zip could not be packed or unpacked");
  fs::current_path(before);
}

std::string largestFiles(const Path& folder) {
  std::multimap<std::uintmax_t, Path, std::greater<>> sizes;
  for (const Path& place : listProject(folder).kept) sizes.emplace(file_size(folder / place), place);
  std::string text;
  for (int shown = 0; const auto& [bytes, place] : sizes) {
    if (++shown <= 5) text += fmt::format("\n  {} kB  {}", bytes / 1000, toText(place));
  }
  return text;
}

void pack(const Toolchain& tools, const Path& copy, const Path& zip, Contents& contents) {
  for (;;) {
    runArchiver(tools, copy.parent_path(), {"cf", toText(zip), "--format=zip", "--", toText(copy.filename())});
    const std::uintmax_t bytes = file_size(zip);
    if (bytes < kLimitBytes) return;
    if (contents.shed(bytes - kLimitBytes + 1)) continue;
    throw Error(
        fmt::format("the zip would be {:.1f} MB even without what the scene does not use, and must be under 50. The "
                    "largest files:{}",
                    static_cast<double>(bytes) / 1e6, largestFiles(copy)));
  }
}

void addVideo(const Job& job, const Toolchain& tools, const Path& copy) {
  const Path full = copy.parent_path() / "full.mp4";
  runProgram({toText(tools.program), "render", toText(job.scene.path), "--tour", "-o", toText(full)},
             "the tour could not be filmed");
  if (file_size(full) <= kVideoBytes) return copyFile(full, copy / "tour.mp4");
  const std::string rate = fmt::format("{:.0f}", 8 * kVideoBytes / tourSeconds(job.scene));
  runProgram({"ffmpeg", "-nostdin", "-y", "-v", "error", "-i", toText(full), "-c:v", "libx264", "-b:v", rate,
              "-maxrate", rate, "-bufsize", rate, "-movflags", "+faststart", toText(copy / "tour.mp4")},
             "the video could not be compressed");
}

/// `command` is a program, and a scene unless that program is to choose its own.
Image openingView(std::vector<std::string> command, const Path& file) {
  command.insert(command.begin() + 1, {"render", "--size", "640x360", "-o", toText(file)});
  runProgram(command, command.front() + " could not render the scene");
  return loadImage(file);
}

Path build(const Job& job, const Toolchain& tools, const Path& copy) {
  tell("building the unpacked source, which takes a few minutes");
  const std::string folder = toText(copy / "build");
  runProgram({tools.cmake, "-S", toText(copy), "-B", folder, "-G", tools.generator, "-C",
              toText(job.build / "trial_cache.cmake"), "--log-level=WARNING"},
             "CMake could not set up the unpacked source");
  runProgram({tools.cmake, "--build", folder, "--config", "Release", "--parallel",
              std::to_string(std::max(1U, std::thread::hardware_concurrency()))},
             "the unpacked source does not build");
  return copy / "build" / tools.program.filename();
}

void tryOut(const Job& job, const SubmitOptions& options, const Toolchain& tools, const Path& zip) {
  // Another build of the same source may round a few pixels differently.
  constexpr double kMostDifference = 0.3;
  const WorkFolder elsewhere(zip.parent_path() / "trial run");
  runArchiver(tools, elsewhere.path(), {"xf", toText(zip)});
  const Path copy = elsewhere.path() / folderName(options);
  checkStagedScene(job, copy);

  const Path picture = elsewhere.path() / "view.png";
  const Image original = openingView({toText(tools.program), toText(job.scene.path)}, picture);
  const auto compare = [&](const std::vector<std::string>& command) {
    if (difference(original, openingView(command, picture)) > kMostDifference)
      throw Error("the unpacked scene does not look like the original, so no zip was written");
  };
  if (!options.sourceOnly) compare({toText(copy / "bin" / tools.program.filename())});
  if (!options.quick) compare({toText(build(job, tools, copy))});
  if (options.quick && options.sourceOnly) compare({toText(tools.program), toText(defaultSceneFile(copy))});
}

ReportState renewReport(const Job& job) {
  const ReportState state = reportState(job);
  if (state == ReportState::Current || state == ReportState::AuthorsOwn) return state;
  tell("the report is not about this scene as it is now, so it is made again");
  try {
    writeReport(job, false);
    return ReportState::Current;
  } catch (const Error& error) {
    warn(error.what());
    return state;
  }
}

}  // namespace

void submit(const Job& job, const SubmitOptions& options, const Toolchain& tools) {
  const ReportState report = renewReport(job);
  const WorkFolder work(job.build / "submit-work");
  const Path copy = work.path() / "contents" / folderName(options);
  const Path zip = work.path() / "packed.zip";
  Contents contents(job, copy, kLimitBytes);
  if (report == ReportState::OfAnotherScene) contents.leaveOut("report/report.pdf", "about another scene");
  if (!options.sourceOnly) {
    runProgram({tools.cmake, "-DCMAKE_INSTALL_PREFIX=" + toText(copy), "-DCMAKE_INSTALL_COMPONENT=program",
                "-DCMAKE_INSTALL_CONFIG_NAME=" + tools.configuration, "-P", toText(job.build / "cmake_install.cmake")},
               "the program could not be packed");
  }
  if (options.video) addVideo(job, tools, copy);
  pack(tools, copy, zip, contents);
  tryOut(job, options, tools, zip);

  const Path result = job.root / pathFromText(options.name + ".zip");
  writeFile(result, readFile(zip));
  for (const auto& [place, reason] : contents.leftOut()) fmt::print("Left out {}: {}\n", toText(place), reason);
  fmt::print("Packed {} ({:.1f} MB). Unpacked, it {}draws {} as the original does.\n", toText(result),
             static_cast<double>(file_size(zip)) / 1e6, options.quick ? "" : "builds, and ",
             toText(job.scene.path.filename()));
  if (report == ReportState::Outdated) warn("the report in the zip is out of date");
  if (report == ReportState::OfAnotherScene) warn("the zip has no report");
}

}  // namespace orrery
