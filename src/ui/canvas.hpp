#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ui/box.hpp"
#include "ui/fonts.hpp"
#include "ui/key_labels.hpp"
#include "ui/theme.hpp"

namespace orrery {

struct TextStyle {
  Face face = Face::Small;
  Ink ink = theme::kQuiet;
  /// As in Box::at().
  glm::vec2 anchor{0, 0};
  /// The width at which lines break; 0 for never.
  float wrap = 0;
};

/// Some keys and what they do, side by side.
struct Prompt {
  std::vector<std::string> keys;
  std::string label;
  bool lit = false;
};

/// Draws the HUD's shapes and text into a part of the screen. Lengths are in units and land on whole pixels.
class Canvas {
 public:
  static constexpr float kKeyHeight = 18;

  Canvas(ImDrawList& list, Fonts& fonts, const KeyLabels& keys, const Box& pixels, float scale);

  glm::vec2 size() const { return pixels_.size() / scale_; }
  /// The same canvas, with everything drawn on it fainter.
  Canvas withOpacity(float opacity) const;

  glm::vec2 measure(std::string_view text, const TextStyle& style = {}) const;
  /// Shortens the text, with an ellipsis, until it is no wider than `width`.
  std::string fit(std::string text, Face face, float width) const;
  Box text(glm::vec2 point, std::string_view text, const TextStyle& style = {}) const;

  void line(std::initializer_list<glm::vec2> points, Ink ink, float width = 1) const;
  void circle(glm::vec2 center, float radius, Ink ink) const;
  void fill(const Box& box, Ink ink, float rounding = 0) const;
  void outline(const Box& box, Ink ink, float rounding = 0) const;

  /// Darkens the scene behind a box and its padding, beneath all else on the canvas, so that text stays legible over a
  /// bright planet. Over empty space it does not show. Gives the padded box.
  /// The draw list must be split into two channels.
  Box backdrop(const Box& box, glm::vec2 padding, float opacity = 0.66F) const;

  float widthOf(std::span<const Prompt> prompts) const;
  /// Draws a row of prompts, anchored as in Box::at().
  Box prompts(glm::vec2 point, std::span<const Prompt> prompts, glm::vec2 anchor = {0, 0}) const;

 private:
  ImVec2 toPixels(glm::vec2 point) const;
  ImVec2 toWholePixels(glm::vec2 point) const;
  ImU32 color(Ink ink) const;
  float hairline() const;
  float keyWidth(const std::string& key) const;
  float widthOf(const Prompt& prompt) const;
  void drawKey(const Box& box, const std::string& key, bool lit) const;

  ImDrawList& list_;
  Fonts& fonts_;
  const KeyLabels& keys_;
  Box pixels_;
  float scale_;
  float opacity_ = 1;
};

/// Raises ASCII letters only.
std::string upperCase(std::string_view text);

}  // namespace orrery
