#pragma once

#include <memory>

#include "ui/font_files.hpp"
#include "ui/key_labels.hpp"
#include "ui/screen_layout.hpp"
#include "ui/situation.hpp"

namespace orrery {

class Fonts;
struct PanelModel;

/// Draws the HUD, labels, help and panel over a finished picture, with Dear ImGui. Until it has something to show it
/// loads no font and makes no OpenGL call. There can be only one at a time, and it needs a context for its whole life.
class Interface {
 public:
  explicit Interface(FontFinder findFonts, KeyLabels keys = {});
  ~Interface();

  /// `target` is the whole window. `panel` is null while the panel is closed.
  void draw(const Situation& now, const ScreenLayout& layout, const gl::Target& target, PanelModel* panel = nullptr);

  const KeyLabels& keys() const { return keys_; }
  /// Whether a field of the panel has the keyboard.
  bool typing() const { return typing_; }

 private:
  void prepare(float scale);
  void drawOverlays(const Situation& now, const ScreenLayout& layout) const;

  std::unique_ptr<Fonts> fonts_;
  KeyLabels keys_;
  bool started_ = false;
  bool typing_ = false;
};

}  // namespace orrery
