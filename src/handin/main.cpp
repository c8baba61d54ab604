#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/bundle.hpp"
#include "app/messages.hpp"
#include "app/platform/platform.hpp"
#include "handin/origin.hpp"
#include "handin/project.hpp"
#include "handin/report/report.hpp"
#include "handin/zip/submit.hpp"
#include "scene/reader.hpp"

namespace orrery {
namespace {

Job jobFor(const std::string& scene) {
  const Path root = plainPath(pathFromText(ORRERY_SOURCE_DIR));
  const Path file = plainPath(scene.empty() ? defaultSceneFile(root) : pathFromText(scene));
  Warnings toldWhenDrawn;
  return {.root = root, .build = pathFromText(ORRERY_BINARY_DIR), .scene = readScene(file, root, toldWhenDrawn)};
}

std::string checkName(std::string& name) {
  if (extensionOf(pathFromText(name)) == ".zip") name.resize(name.size() - 4);
  const bool plain = !name.empty() && name.front() != '.' && name.find_first_of(R"(<>:"/\|?*)") == std::string::npos;
  return plain ? "" : R"(give a file's name, with no dot in front and none of <>:"/\|?*)";
}

int run(const std::vector<std::string>& arguments) {
  std::string scene;
  bool draft = false;
  SubmitOptions options{.name = "orrery-" ORRERY_VERSION};
  CLI::App program{"Makes the report and the zip to hand in.", "./run"};
  program.require_subcommand(1);

  CLI::App& report = *program.add_subcommand("report", "Write report/report.pdf about a scene");
  report.add_flag("--draft", draft, "Quickly, with coarse pictures and timings");
  CLI::App& zip = *program.add_subcommand("submit", "Pack a scene with the project, and try the zip");
  zip.add_option("--name", options.name, "The zip's name")->transform(CLI::Validator(checkName, ""));
  zip.add_flag("--source-only", options.sourceOnly, "Leave out the compiled program");
  zip.add_flag("--video", options.video, "Add the tour as tour.mp4");
  zip.add_flag("--quick", options.quick, "Do not build the unpacked source");
  for (CLI::App* command : {&report, &zip}) command->add_option("SCENE", scene, "Default: the scene that ./run opens");
  CLI::App& origin = *program.add_subcommand("origin", "For a release: record the present files as Orrery's");

  try {
    program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }
  if (report.parsed()) writeReport(jobFor(scene), draft);
  if (zip.parsed())
    submit(jobFor(scene), options, {pathFromText(ORRERY_PROGRAM), ORRERY_CMAKE, ORRERY_GENERATOR, ORRERY_CONFIG});
  if (origin.parsed()) Origins::record(pathFromText(ORRERY_SOURCE_DIR));
  return 0;
}

}  // namespace
}  // namespace orrery

int main(int argc, char** argv) {
  try {
    orrery::prepareProcess();
    return orrery::run(orrery::programArguments(argc, argv));
  } catch (const std::exception& error) {
    orrery::tell(error.what());
    return 1;
  }
}
