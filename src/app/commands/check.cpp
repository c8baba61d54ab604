#include <algorithm>
#include <limits>

#include "app/bundle.hpp"
#include "app/commands/commands.hpp"
#include "app/messages.hpp"
#include "app/output/json.hpp"
#include "assets/formats.hpp"
#include "assets/image/decoder.hpp"
#include "scene/reader.hpp"
#include "scene/ship_axes.hpp"

namespace orrery {
namespace {

constexpr int kAnySize = std::numeric_limits<int>::max();

/// The same facts for a reader and for a script.
struct Report {  // NOLINT(bugprone-exception-escape): a Json's own move is noexcept.
  std::string text;
  Json json;
};

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

Report checkImage(const Path& path) {
  const Size size = verifyImage(path);
  return {fmt::format("an image of {}x{} pixels", size.x, size.y), Json{{"width", size.x}, {"height", size.y}}};
}

Report checkSky(const Path& folder, Warnings& warnings) {
  const int side = loadSky(findSky(folder), kAnySize, warnings)[0].size.x;
  return {fmt::format("a sky with faces of {0}x{0} pixels", side), Json{{"width", side}, {"height", side}}};
}

Report checkModel(const Path& path, Warnings& warnings) {
  const Model model = loadModel(path, warnings);
  checkImages(model);
  const auto triangles = static_cast<std::int64_t>(model.triangles());
  std::string text = fmt::format("{}, area {:g}", counted(triangles, "triangle", "triangles"), model.area());
  const AxesGuess guess = guessAxes(model);
  text += "\n  as a ship: " + describe(guess);
  Json materials = Json::array();
  for (const Surface& surface : model.surfaces) {
    const Material& material = surface.material;
    const std::string texture = toText(material.texture);
    text += fmt::format("\n  material '{}': color {:g} {:g} {:g}, {}", material.name, material.color.r,
                        material.color.g, material.color.b, texture.empty() ? "no texture" : "texture " + texture);
    materials.push_back(Json{{"name", material.name}, {"color", jsonOf(material.color)}, {"texture", texture}});
  }
  return {text, Json{{"triangles", triangles},
                     {"area", model.area()},
                     {"forward", nameOf(guess.axes.forward)},
                     {"up", nameOf(guess.axes.up)},
                     {"materials", materials}}};
}

Report checkScene(const Path& path, Warnings& warnings) {
  const Scene scene = readScene(path, bundleFolder(), warnings);
  checkImages(scene);
  if (scene.skybox) loadSky(*scene.skybox, kAnySize, warnings);

  std::int64_t asteroids = 0;
  for (const Belt& belt : scene.belts) asteroids += belt.count;
  const auto objects = [&](ObjectKind kind) { return std::ranges::count(scene.objects, kind, &Object::kind); };

  Report report;
  const auto add = [&](std::int64_t count, std::string_view one, std::string_view many) {
    report.text += (report.text.empty() ? "" : ", ") + counted(count, one, many);
    report.json.emplace(many, count);
  };
  add(objects(ObjectKind::Body), "body", "bodies");
  add(objects(ObjectKind::Ship), "ship", "ships");
  add(objects(ObjectKind::Part), "part", "parts");
  add(std::ssize(scene.lights), "light", "lights");
  add(std::ssize(scene.belts), "belt", "belts");
  add(asteroids, "rock", "rocks");
  add(std::ssize(filesOf(scene)), "file", "files");
  return report;
}

Report checkFile(const Path& path, Warnings& warnings) {
  std::error_code unreadable;
  if (is_directory(path, unreadable)) return checkSky(path, warnings);
  const FileKind kind = kindOf(path);
  if (kind == FileKind::Image) return checkImage(path);
  if (kind == FileKind::Model) return checkModel(path, warnings);
  checkIsScene(path);
  return checkScene(path, warnings);
}

}  // namespace

void check(const Options& options) {
  Warnings warnings;
  const Report report = checkFile(options.checked, warnings);
  for (const std::string& warning : warnings) warn(warning);
  fmt::print("{}",
             options.json ? jsonText(report.json) : fmt::format("{}: {}\n", toText(options.checked), report.text));
}

}  // namespace orrery
