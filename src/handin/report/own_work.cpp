#include "handin/report/own_work.hpp"

#include <regex>
#include <sstream>
#include <typeinfo>

#include "assets/file_finder.hpp"
#include "assets/text.hpp"
#include "game/behavior.hpp"
#include "handin/project.hpp"
#include "handin/report/subjects.hpp"

namespace orrery {
namespace {

/// Short lines, such as a lone brace, say nothing of where a text came from.
std::set<std::string> longLines(const Path& file) {
  std::set<std::string> lines;
  std::istringstream text(readFile(file));
  for (std::string line; std::getline(text >> std::ws, line);) {
    if (line.size() > 20) lines.insert(line.substr(0, line.find('\r')));
  }
  return lines;
}

/// Whether an object has a behavior of the class that this source registers.
ObjectTest behavesAs(const Path& file) {
  const std::string source = readFile(file);
  std::smatch match;
  std::regex_search(source, match, std::regex(R"(RegisterBehavior<(\w+)>)"));
  // A class's name stands in typeid's after its length or, with Visual C++, after its namespace.
  const std::regex name(fmt::format("({}|::){}(E|$)", match.str(1).size(), match.str(1)));
  return [name](const Object& object) {
    return std::ranges::any_of(object.behaviors, [&](const auto& pointer) {
      const Behavior& behavior = *pointer;
      return std::regex_search(typeid(behavior).name(), name);
    });
  };
}

class Sections {
 public:
  Sections(const Path& root, const Origins& origins, Album& album)
      : root_(root), origins_(origins), album_(album), scene_(album.scene()) {}

  void addEffect(const UserEffect& effect) {
    const std::string id = add("effect", effect.name, effect.shader);
    list_.back()["key"] = effect.key;
    // Some effects need earlier frames.
    std::vector<Vantage> views{{.seconds = 0.3}};
    for (const ObjectIndex i : subjects(scene_, &Object::isSphere)) {
      if (views.size() < 3) views.emplace_back(portrait(scene_, i)).seconds = 0.3;
    }
    if (!album_.compare(id, views, withoutAndWith(effect.name))) album_.add(id, {}, withoutAndWith(effect.name));
  }

  void addSurface(const UserShader& shader, const Vantage& view, bool repaint = false) {
    if (shader.file.empty() || surfaces_.contains(plainPath(shader.file))) return;
    surfaces_.insert(plainPath(shader.file));
    const auto use = [=](bool on) {
      return [=](Frame& frame) {
        for (DrawItem& item : frame.items) {
          if (item.material.shader.file == shader.file && !on) item.material.shader = {};
          if (repaint && on && item.subject == frame.selection) item.material.shader = shader;
        }
      };
    };
    Vantage selecting = view;
    if (selecting.stop) selecting.stop->select = selecting.stop->target;
    album_.add(add("shader", toText(shader.file.stem()), shader), selecting,
               {{"Without", {}, use(false)}, {"With", {}, use(true)}});
  }

  void addBehavior(const Path& file) {
    const std::string id = add("behavior", toText(file.stem()), {file});
    const std::vector<ObjectIndex> users = subjects(scene_, behavesAs(file));
    if (users.empty()) return;
    album_.add(id, portrait(scene_, users.front()), {{"At the start"}});
    if (album_.addRam(id, users.front())) return;
    Vantage later = portrait(scene_, users.front());
    later.seconds = 2;
    album_.add(id, later, {{"2 seconds on"}});
  }

  void addProgramShader(const Path& file) {
    album_.add(add("program shader", toText(file.filename()), {file}), {}, {{"Opening view"}});
  }

  const Json& list() const { return list_; }

 private:
  /// The one of Orrery's examples or behaviors that has at least half of this file's lines; empty for none.
  std::string modelFor(const Path& file) const {
    const std::set<std::string> own = longLines(file);
    for (const char* folder : {"shaders/examples", "src/game/behaviors"}) {
      for (const Path& example : listFolder(root_ / folder)) {
        if (!is_regular_file(example) || origins_.of(example) != Origin::Orrery) continue;
        const auto shared =
            std::ranges::count_if(longLines(example), [&](const auto& line) { return own.contains(line); });
        if (shared > 0 && 2 * shared >= std::ssize(own)) return shownName(example, root_, scene_.path);
      }
    }
    return {};
  }

  /// Gives the section's id, which also names the file of its prose.
  std::string add(const std::string& kind, const std::string& name, const UserShader& source) {
    const std::string stem = std::regex_replace(lowercase(kind + '-' + name), std::regex(R"([ <>:"/\\|?*.])"), "-");
    std::string id = stem;
    for (int number = 2; !ids_.insert(id).second; ++number) id = fmt::format("{}-{}", stem, number);
    Json uniforms = Json::array();
    for (const UserUniform& uniform : source.uniforms)
      uniforms.push_back(fmt::format("{} = {}", uniform.name, fmt::join(uniform.value, ", ")));
    list_.push_back({{"id", id},
                     {"kind", kind},
                     {"name", name},
                     {"key", ""},
                     {"path", toText(source.file)},
                     {"file", shownName(source.file, root_, scene_.path)},
                     {"origin", nameOf(origins_.of(source.file))},
                     {"after", modelFor(source.file)},
                     {"uniforms", uniforms},
                     {"source", readText(source.file)}});
    return id;
  }

  const Path& root_;
  const Origins& origins_;
  Album& album_;
  const Scene& scene_;
  std::set<std::string> ids_;
  std::set<Path> surfaces_;
  Json list_ = Json::array();
};

}  // namespace

Json describeOwnWork(const Path& root, const Origins& origins, Album& album) {
  const Scene& scene = album.scene();
  Sections sections(root, origins, album);
  for (ObjectIndex i = 0; i < scene.objects.size(); ++i)
    sections.addSurface(scene.objects[i].material.shader, portrait(scene, i));
  for (const Belt& belt : scene.belts)
    sections.addSurface(belt.material.shader, belt.count > 0 ? portrait(belt) : Vantage{});
  for (const PossibleRepaint& repaint : scene.repaints) {
    const auto object = repaint.object.empty() && scene.player ? scene.player->ship : scene.find(repaint.object);
    if (object) sections.addSurface(repaint.paint.material.shader, portrait(scene, *object), true);
  }
  for (const UserEffect& effect : scene.effects) sections.addEffect(effect);

  // A new shader is a part of the program only if the author's other code names it.
  const auto changes = origins.changedCode();
  const auto isNamed = [&](const Path& place) {
    return std::ranges::any_of(changes, [&](const auto& change) {
      return change.first != place &&
             readFile(root / change.first).find(toText(place.filename()) + '"') != std::string::npos;
    });
  };
  for (const auto& [place, origin] : changes) {
    const std::string name = portableText(place);
    if (name.starts_with("src/game/behaviors/") && name.ends_with(".cpp")) {
      sections.addBehavior(root / place);
    } else if (name.starts_with("shaders/") && !name.starts_with("shaders/examples/") &&
               (origin == Origin::Changed || isNamed(place))) {
      sections.addProgramShader(root / place);
    }
  }
  return sections.list();
}

}  // namespace orrery
