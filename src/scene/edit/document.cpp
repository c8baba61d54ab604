#include "scene/edit/document.hpp"

#include <utility>

#include "assets/error.hpp"
#include "scene/edit/merge.hpp"

namespace orrery {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

}  // namespace

Document::Document(Path file) : file_(std::move(file)) { reload(); }

void Document::setText(TomlText text) {
  base_ = disk_;
  edited_ = text_ = std::move(text);
}

void Document::change(TomlText text) {
  if (text.text() == text_.text()) return;
  if (!std::exchange(inGesture_, true)) done_.push_back({.before = std::make_shared<const std::string>(text_.text())});
  done_.back().after = std::make_shared<const std::string>(text.text());
  undone_.clear();
  setText(std::move(text));
}

void Document::turnBack(std::vector<Step>& from, std::vector<Step>& to) {
  if (from.empty()) return;
  const Step step = from.back();
  setText(merge(TomlText(*step.after), TomlText(*step.before), text_).text);
  from.pop_back();
  to.push_back({.before = step.after, .after = step.before});
  endGesture();
}

void Document::undo() { turnBack(done_, undone_); }
void Document::redo() { turnBack(undone_, done_); }

bool Document::outdated() const { return exists(file_) && readText(file_, limits::kDocumentBytes) != disk_.text(); }

std::vector<std::string> Document::reload() {
  TomlText disk(readText(file_, limits::kDocumentBytes), toText(file_));
  Merged merged = merge(base_, edited_, disk);
  disk_ = std::move(disk);
  text_ = std::move(merged.text);
  // With nothing left to make again, an old edit must not outlive a later change in the file.
  if (!unsaved() && merged.conflicts.empty()) setText(text_);
  endGesture();
  return merged.conflicts;
}

void Document::save() {
  if (outdated()) throw Error(toText(file_) + ": not saved, since another program has changed it");
  const bool marked = exists(file_) && readFile(file_).starts_with(kByteOrderMark);
  writeFile(file_, std::string(marked ? kByteOrderMark : "") + text_.text());
  disk_ = text_;
  setText(text_);
  endGesture();
}

}  // namespace orrery
