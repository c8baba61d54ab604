#include "app/live/editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

#include "app/cli/options.hpp"
#include "app/messages.hpp"
#include "app/platform/platform.hpp"
#include "assets/formats.hpp"
#include "scene/edit/merge.hpp"
#include "ui/hud/sighting.hpp"

namespace orrery {
namespace {

using Verb = EditRequest::Verb;

/// Without the reader's "file:line:column: ", which points into a text that the user cannot see.
std::string causeOf(const std::string& message, const Path& file) {
  const std::string name = toText(file) + ':';
  return message.starts_with(name) ? message.substr(message.find(' ', name.size()) + 1) : message;
}

}  // namespace

bool Editor::load(const SceneSource& source, std::string_view verb) {
  picker_.collect(gl::Wait::Yes);
  drag_.reset();
  bool loaded = false;
  try {
    const std::vector<std::string> conflicts = state_.stage.load(source, state_.settings);
    state_.board.forgetErrors();
    problem_ =
        conflicts.empty() ? "" : fmt::format("The file's change to {} replaces your edit", fmt::join(conflicts, ", "));
    const std::string kept = state_.stage.document().unsaved() ? ", with your unsaved edits" : "";
    state_.board.announce(fmt::format("{} {}{}{}{}", verb, toText(source.sceneFile().filename()), kept,
                                      problem_.empty() ? "" : ". ", problem_));
    restart();
    loaded = true;
  } catch (const std::exception& error) {
    state_.board.showError(error.what());
  }
  state_.stage.showTitle();
  releaseFreedMemory();
  state_.clock.restart();
  return loaded;
}

void Editor::restart() {
  // Both hold indices into the old scene.
  picker_.forget();
  state_.frame = state_.world().frame();
}

void Editor::attempt(const std::function<void()>& edit) {
  try {
    edit();
  } catch (const std::exception& error) {
    problem_ = causeOf(error.what(), state_.stage.document().file());
    state_.panelOpen ? tell(problem_) : state_.board.announce(problem_);
    state_.stage.showTitle();
  }
}

void Editor::show(Document document) {
  picker_.collect(gl::Wait::Yes);
  const Path file = document.file();
  std::set<std::string> known;
  for (const std::string& warning : state_.stage.warnings()) known.insert(causeOf(warning, file));
  state_.stage.edit(std::move(document), state_.settings);
  state_.stage.showTitle();

  // A warning, such as that a key has no effect, stays for as long as it holds.
  const std::string earlier = std::exchange(problem_, "");
  for (const std::string& warning : state_.stage.warnings()) {
    const std::string cause = causeOf(warning, file);
    if (cause == earlier || !known.contains(cause)) problem_ = cause;
  }
  restart();
}

void Editor::change(const TomlText& text) {
  Document document = state_.stage.document();
  if (text.text() == document.text().text()) return;
  document.change(text);
  show(std::move(document));
}

const Listing* Editor::selected() {
  const Draft draft = state_.stage.draft();
  if (selected_ && seenText_.text() != draft.text.text()) {
    const KeyPath list = parentOf(*selected_);
    const auto entry = alignEntries(seenText_, draft.text, list).at(std::get<std::size_t>(selected_->back()));
    selected_ = entry ? std::optional(list / *entry) : std::nullopt;
  }
  seenText_ = draft.text;

  const Selection selection = state_.world().selection();
  const std::string name = state_.world().nameOf(selection);
  if (std::exchange(seenSelection_, name) != name) {
    const auto* asteroid = std::get_if<AsteroidId>(&selection);
    selected_.reset();
    for (const Listing& thing : draft.outline.things) {
      const bool matches = asteroid ? thing.list == "belt" && thing.index == asteroid->belt
                                    : thing.isObject() && Selection{*thing.index} == selection;
      if (matches) selected_ = thing.path();
    }
  }
  return selected_ ? draft.outline.find(*selected_) : nullptr;
}

void Editor::select(const KeyPath& thing) {
  const Draft draft = state_.stage.draft();
  const Listing* listing = draft.outline.find(thing);
  const bool inWorld = listing && (listing->list == "body" || listing->list == "ship");
  state_.world().select(inWorld ? state_.world().find(listing->name).value_or(Selection{}) : Selection{});
  selected_ = listing ? std::optional(thing) : std::nullopt;
  seenText_ = draft.text;
  seenSelection_ = state_.world().nameOf(state_.world().selection());
}

EditorView Editor::view() {
  const Document& document = state_.stage.document();
  EditorView view{.fileName = toText(document.file().filename()),
                  .unsaved = document.unsaved(),
                  .canUndo = document.canUndo(),
                  .canRedo = document.canRedo(),
                  .question = question_};
  view.outline = [this](const KeyPath& subject) -> const Outline& { return state_.stage.draft(subject).outline; };
  if (const Listing* thing = selected()) {
    view.selected = thing->path();
    const auto offset =
        isNothing(state_.world().selection()) ? offsetOf(state_.stage.draft(), *thing, state_.world()) : std::nullopt;
    const auto disc = offset ? discOf(state_.frame.camera, *offset, 0, state_.layout.viewport().size) : std::nullopt;
    if (disc) view.marker = disc->center + glm::vec2(state_.layout.panelWidth, 0);
  }
  view.problem = problem_;
  return view;
}

void Editor::perform(const EditRequest& request) {
  if (dragging()) return;
  if (request.verb != Verb::Set || std::exchange(lastKey_, request.path) != request.path) state_.stage.endGesture();
  attempt([&] { carryOut(request); });
}

void Editor::carryOut(const EditRequest& request) {
  const Listing* thing = selected();
  const Draft draft = state_.stage.draft();
  const auto changeAndSelectLast = [&](const TomlText& text, const KeyPath& list) {
    const std::size_t entry = draft.text.entries(list);
    change(text);
    select(list / entry);
  };
  Document document = state_.stage.document();
  switch (request.verb) {
    case Verb::Set: return set(request.path, request.literal);
    case Verb::Reset: return set(request.path, "");
    case Verb::Start: return change(started(draft, request.path, bundleFolder()));
    case Verb::Add:
      return changeAndSelectLast(added(draft, lastKey(request.path), thing, bundleFolder()), request.path);
    case Verb::Select: problem_.clear(); return select(request.path);
    case Verb::Duplicate:
      if (thing) changeAndSelectLast(duplicated(draft, *thing), {thing->list});
      return;
    case Verb::Delete:
      if (thing) change(deleted(draft, *thing));
      return;
    case Verb::KeepSettings:
      return change(withSettings(draft.text, Options{}.sceneSettings(draft.scene, defaultQuality()), state_.settings));
    case Verb::Undo:
      if (!document.canUndo()) return state_.board.notify("Nothing to undo");
      document.undo();
      show(std::move(document));
      return catchUp();
    case Verb::Redo:
      if (!document.canRedo()) return state_.board.notify("Nothing to redo");
      document.redo();
      return show(std::move(document));
    case Verb::Save: return save();
    case Verb::Discard:
      if (asking()) return answer(true);
      change(document.onDisk());
      return catchUp();
    case Verb::KeepEditing: return answer(false);
  }
}

/// The file's newer version may have failed to load only because of the edits that were just taken back.
void Editor::catchUp() {
  if (state_.stage.document().outdated()) load(state_.stage.source(), "Reloaded");
}

/// An empty literal removes the key.
void Editor::set(const KeyPath& key, const std::string& literal) {
  change(withValue(state_.stage.draft(), key, literal));
  // No entry has moved, however unlike its old self the selected one has become.
  if (selected_ && startsWith(key, *selected_)) seenText_ = state_.stage.document().text();
}

void Editor::endFrame(bool panelBusy, std::optional<KeyPath> dropTarget) {
  dropTarget_ = std::move(dropTarget);
  moveDragged();
  state_.board.status.unsaved = !state_.panelOpen && state_.stage.document().unsaved();
  if (!panelBusy && !dragging()) state_.stage.endGesture();
}

void Editor::drop(const Path& file, std::optional<glm::ivec2> pixel) {
  const FileKind kind = kindOf(file);
  state_.stage.endGesture();
  if (kind == FileKind::Scene) {
    afterAsking("opening another scene", [this, file] { load({.scene = file}, "Opened"); });
  } else if (dropTarget_) {
    attempt([&] { set(*dropTarget_, pathLiteral(state_.stage->scene, file)); });
  } else if (kind == FileKind::Model) {
    load({.scene = state_.stage.source().scene, .ship = file}, "Changed the ship in");
  } else if (kind == FileKind::Image) {
    if (pixel) state_.world().select(picker_.find(*pixel));
    attempt([&] { dropImage(file); });
  } else {
    state_.board.notify("Drop a model to fly it, an image on a body to texture it, or a .toml scene to open it");
  }
}

void Editor::dropImage(const Path& file) {
  const Listing* thing = selected();
  if (!thing || thing->list == "light") throw Error("Drop an image on a body to texture it");
  const Draft draft = state_.stage.draft();
  const KeyPath key = keyForImage(draft, *thing, file);
  const std::string notice =
      fmt::format("{} is now the {} of {}", toText(file.filename()), std::get<std::string>(key[2]), thing->name);
  set(key, pathLiteral(draft.scene, file));
  state_.board.announce(notice);
}

void Editor::grab(glm::ivec2 pixel) {
  World& world = state_.world();
  // It would follow the very thing that is being moved.
  if (world.cameraMode() == CameraMode::Target) world.setCameraMode(CameraMode::Free);
  attempt([&] {
    // A light or a part cannot be clicked, so one that is selected is always the one that is meant.
    const Listing* thing = selected();
    if (!thing || (thing->list != "light" && thing->list != "part")) {
      const Selection under = picker_.find(pixel);
      const bool inTheWay =
          under == state_.frame.player || (std::holds_alternative<AsteroidId>(under) && thing && thing->list != "belt");
      if (!isNothing(under) && !(thing && inTheWay)) world.select(under);
      thing = selected();
    }
    if (!thing) throw Error("Ctrl+drag moves a body: begin the drag on one");
    state_.stage.endGesture();
    drag_.emplace(state_.stage.draft(), *thing, world, state_.layout.viewport().size);
  });
}

void Editor::moveDragged() {
  const std::optional<glm::dvec2> travel = std::exchange(travel_, std::nullopt);
  if (!drag_ || !travel) return;
  attempt([&] {
    change(drag_->movedBy(*travel));
    seenText_ = state_.stage.document().text();
  });
}

void Editor::release() {
  moveDragged();
  drag_.reset();
  state_.stage.endGesture();
}

void Editor::save() {
  const Document& document = state_.stage.document();
  const std::string name = toText(document.file().filename());
  problem_.clear();
  if (document.outdated() && !load(state_.stage.source(), "Reloaded")) {
    throw Error(fmt::format("Not saved: another program has changed {}, and that version does not load", name));
  }
  const bool needed = document.unsaved() || !exists(document.file());
  if (needed) state_.stage.save();
  state_.stage.showTitle();
  state_.board.announce(needed ? "Edits saved in " + name : name + " has no edits to save");
  answer(true);
}

void Editor::afterAsking(std::string_view doing, std::function<void()> goOn) {
  const Document& document = state_.stage.document();
  if (!document.unsaved()) return goOn();
  question_ = fmt::format("Save your edits to {} before {}?", toText(document.file().filename()), doing);
  goOn_ = std::move(goOn);
  problem_.clear();
  state_.panelOpen = true;
  state_.board.status.help = false;
  if (state_.mouse.locked()) state_.lockMouse(false);
  tell(question_);
}

void Editor::answer(bool goOn) {
  question_.clear();
  if (const auto next = std::exchange(goOn_, nullptr); next && goOn) next();
}

void Editor::rescue() const {
  const Document& document = state_.stage.document();
  if (!document.unsaved()) return;
  tell("The unsaved edits are in " +
       toText(writeNewFile(Path(document.file()).replace_extension(".unsaved.toml"), document.text().text())));
}

}  // namespace orrery
