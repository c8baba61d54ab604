#include "app/cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>

#include "app/cli/option_values.hpp"
#include "app/input/keyboard.hpp"
#include "ui/choices.hpp"

namespace orrery {
namespace {

using Text = const std::string&;

constexpr double kLatestTime = 1e12;
constexpr int kMostFrames = 10'000'000;

constexpr auto kHoldable = std::to_array<Named<Action>>({{Action::Forward, "forward"},
                                                         {Action::Back, "back"},
                                                         {Action::Left, "left"},
                                                         {Action::Right, "right"},
                                                         {Action::Up, "up"},
                                                         {Action::Down, "down"},
                                                         {Action::Boost, "boost"},
                                                         {Action::Fire, "fire"}});

/// The options, with those that cannot be applied until all have been read.
struct Draft : Options {
  std::vector<std::string> off;
  std::vector<std::string> on;
  FlightKeys keys;
  std::optional<Axis> shipForward;
  std::optional<Axis> shipUp;
};

template <class Work>
void naming(Text option, const Work& work) {
  try {
    work();
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}: {}", option, error.what()));
  }
}

/// Adds an option that takes one value. It may be repeated, and `read` gets each value in turn.
CLI::Option* add(CLI::App& command, Text name, Text form, Text help, const std::function<void(Text)>& read) {
  const auto readAll = [name, read](const CLI::results_t& values) {
    for (Text value : values) naming(name, [&] { read(value); });
    return true;
  };
  return command.add_option(name, readAll, help)->type_name(form)->take_all();
}

void addSceneOptions(CLI::App& command, Draft& draft) {
  command
      .add_option_function<std::string>(
          "SCENE", [&](Text path) { draft.source.scene = pathFromText(path); },
          "A scene file; default: the bundled one")
      ->type_name("");
  add(command, "--ship", "FILE", "Fly this model, centered and scaled to fit",
      [&](Text path) { draft.source.ship = pathFromText(path); });
  add(command, "--ship-forward", "AXIS", "The model's nose: " + listNames(axisNames()) + "; default: by its shape",
      [&](Text name) { draft.shipForward = parseName(name, axisNames()).value; });
  add(command, "--ship-up", "AXIS", "The model's top; default: by its shape",
      [&](Text name) { draft.shipUp = parseName(name, axisNames()).value; });
  add(command, "--time", "T", "Scene time of the first frame, in seconds; default 0",
      [&](Text number) { draft.start.time = parseNumber(number, -kLatestTime, kLatestTime); });
}

void addCameraOptions(CLI::App& command, WorldStart& start) {
  add(command, "--camera", "MODE", listNames(cameraModeNames()),
      [&](Text name) { start.mode = parseName(name, cameraModeNames()).value; });
  add(command, "--target", "NAME", "Select a body, a ship or an asteroid (Belt#12)",
      [&](Text name) { start.target = name; });
  add(command, "--eye", "X,Y,Z", "Place and choose the free camera",
      [&](Text point) { start.eye = parsePoint(point); });
  add(command, "--look-at", "X,Y,Z", "Aim the free camera", [&](Text point) { start.lookAt = parsePoint(point); });
  add(command, "--fov", "DEG", "Vertical field of view",
      [&](Text number) { start.fov = parseNumber(number, 0.01, 179); });
}

void addPictureOptions(CLI::App& command, Draft& draft) {
  add(command, "--size", "WxH", "Picture size; default 1280x720", [&](Text size) { draft.size = parseSize(size); });
  add(command, "--msaa", "MODE", listNames(msaaNames()) + "; default shader",
      [&](Text name) { draft.settings.msaa = parseName(name, msaaNames()).value; });
  add(command, "--quality", "LEVEL", listNames(qualityNames()) + "; default high, or low without a GPU",
      [&](Text name) { draft.settings.quality = parseName(name, qualityNames()).value; });
  add(command, "--view", "VIEW", listNames(viewNames()),
      [&](Text name) { draft.settings.view = parseName(name, viewNames()).value; });
  add(command, "--off", "LIST", "Switches to turn off, with commas between",
      [&](Text list) { draft.off.push_back(list); });
  add(command, "--on", "LIST", "Switches to turn on, after every --off", [&](Text list) { draft.on.push_back(list); });
  add(command, "--set", "NAME=VALUE", "A setting; repeatable",
      [&](Text pair) { draft.settings.values.push_back(parseAssignment(pair)); });
}

/// Lists names in lines that fit a terminal.
std::string paragraph(Text title, Text list) {
  constexpr std::size_t kWidth = 96;
  std::string text = "  " + list;
  for (std::size_t line = 0; text.size() - line > kWidth;) {
    line = text.rfind(' ', line + kWidth);
    text.insert(line, "\n ");
  }
  return fmt::format("{}:\n{}\n", title, text);
}

void addDrawingOptions(CLI::App& command, Draft& draft) {
  addSceneOptions(command, draft);
  addCameraOptions(command, draft.start);
  addPictureOptions(command, draft);
  command.footer(paragraph("Switches ('effects' and 'overlays' name a whole group)", listNames(switchRows())) +
                 paragraph("Settings", listNames(settingRows())));
}

void addRunOptions(CLI::App& command, Draft& draft) {
  command.add_flag("--tour", draft.tour, "Start the guided tour");
  add(command, "--state", "FILE", "On exit, write the last frame's state as JSON",
      [&](Text path) { draft.state = pathFromText(path); });
}

void addFrames(CLI::App& command, Draft& draft, Text help) {
  add(command, "--frames", "N", help, [&](Text number) { draft.frames = parseInteger(number, 1, kMostFrames); });
}

CLI::App& addCommand(CLI::App& program, Draft& draft, Command command, Text name, Text help) {
  return *program.add_subcommand(name, help)->callback([&draft, command] { draft.command = command; });
}

void addCommands(CLI::App& program, Draft& draft) {
  CLI::App& check = addCommand(program, draft, Command::Check, "check", "Read a scene, model or image without OpenGL");
  check
      .add_option_function<std::string>(
          "FILE", [&](Text path) { draft.checked = pathFromText(path); },
          "A scene, an OBJ file, an image or a sky folder")
      ->type_name("")
      ->required();
  check.add_flag("--json", draft.json, "Report in JSON");

  CLI::App& render = addCommand(program, draft, Command::Render, "render", "Draw pictures or a video with no display");
  add(render, "-o,--output", "FILE", "x.png: the last frame; dir/%04d.png: every frame; x.mp4: a video",
      [&](Text path) { draft.output = OutputPath(pathFromText(path)); })
      ->required();
  addFrames(render, draft, "Default 1, or the whole of --tour");
  add(render, "--fps", "F", "Frames a second; default 60, or 30 for a video of --tour",
      [&](Text number) { draft.fps = parseNumber(number, 1e-6, 1e6); });
  add(render, "--pick", "X,Y", "Report what a click on this pixel selects; the origin is top left",
      [&](Text pixel) { draft.pick = parsePixel(pixel); });
  add(render, "--hold", "LIST", "Controls to hold for the whole run: " + listNames(kHoldable), [&](Text list) {
    for (Text name : parseList(list)) draft.keys.set(parseName(name, kHoldable).value, true);
  });
  addDrawingOptions(render, draft);
  addRunOptions(render, draft);

  CLI::App& bench = addCommand(program, draft, Command::Bench, "bench", "Time the opening view and each tour stop");
  addFrames(bench, draft, "Frames timed at each stop; default 30");
  bench.add_flag("--json", draft.json, "Report in JSON");
  addDrawingOptions(bench, draft);

  addDrawingOptions(
      addCommand(program, draft, Command::WarmUp, "warm-up", "Compile a scene's shaders ahead, where there is no GPU"),
      draft);
}

void orderSwitches(Draft& draft) {
  for (const auto& [lists, on] : {std::pair{&draft.off, false}, {&draft.on, true}}) {
    for (Text list : *lists) {
      for (Text name : parseList(list)) draft.settings.switches.emplace_back(name, on);
    }
  }
}

void checkTogether(const Options& options) {
  if (options.command != Command::Fly && options.settings.msaa == Msaa::Window) {
    throw UsageError("--msaa window needs a window; use blit or shader");
  }
  const Size size = options.size.value_or(kDefaultSize);
  if (options.pick && (options.pick->x >= size.x || options.pick->y >= size.y)) {
    throw UsageError(fmt::format("--pick: that pixel is outside the {}x{} picture", size.x, size.y));
  }
  if (options.start.eye && options.start.eye == options.start.lookAt) {
    throw UsageError("--eye and --look-at are the same point");
  }
}

}  // namespace

std::optional<Options> parseCommandLine(const std::vector<std::string>& arguments) {
  Draft draft;
  CLI::App program{"Fly through a planetary system. With no command, opens the window; H there lists the keys.",
                   "orrery"};
  program.set_version_flag("--version", "Orrery " ORRERY_VERSION);
  program.require_subcommand(0, 1);
  addCommands(program, draft);
  addDrawingOptions(program, draft);
  addRunOptions(program, draft);

  try {
    program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  checkTogether(draft);
  orderSwitches(draft);
  draft.held = draft.keys.take(0);
  draft.source.shipAxes = chooseAxes(draft.shipForward, draft.shipUp);
  if (!draft.source.ship.empty() && !draft.shipForward) {
    draft.source.shipAxes.reset();
    draft.source.shipUp = draft.shipUp;
  }
  return Options(draft);
}

}  // namespace orrery
