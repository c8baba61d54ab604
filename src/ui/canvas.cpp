#include "ui/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace orrery {
namespace {

constexpr float kKeyGap = 3;
constexpr float kLabelGap = 7;
constexpr float kPromptGap = 18;

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

Canvas::Canvas(ImDrawList& list, Fonts& fonts, const KeyLabels& keys, const Box& pixels, float scale)
    : list_(list), fonts_(fonts), keys_(keys), pixels_(pixels), scale_(scale) {}

Canvas Canvas::withOpacity(float opacity) const {
  Canvas copy = *this;
  copy.opacity_ *= opacity;
  return copy;
}

ImVec2 Canvas::toPixels(glm::vec2 point) const {
  const glm::vec2 pixel = pixels_.low + point * scale_;
  return {pixel.x, pixel.y};
}

ImVec2 Canvas::toWholePixels(glm::vec2 point) const {
  const ImVec2 pixel = toPixels(point);
  return {std::round(pixel.x), std::round(pixel.y)};
}

ImU32 Canvas::color(Ink ink) const { return ImGui::ColorConvertFloat4ToU32({ink.r, ink.g, ink.b, ink.a * opacity_}); }

float Canvas::hairline() const { return std::max(1.0F, std::floor(scale_)); }

glm::vec2 Canvas::measure(std::string_view text, const TextStyle& style) const {
  if (text.empty()) return {0, 0};
  fonts_.cover(text);
  const ImVec2 size = fonts_.font(style.face)
                          ->CalcTextSizeA(fonts_.pixels(style.face), FLT_MAX, style.wrap * scale_, text.data(),
                                          text.data() + text.size());
  return glm::vec2{size.x, size.y} / scale_;
}

std::string Canvas::fit(std::string text, Face face, float width) const {
  std::ranges::replace(text, '\n', ' ');
  const float full = measure(text, {.face = face}).x;
  if (full <= width) return text;
  // Start near the answer, so that a very long name costs little more than a short one.
  std::size_t kept = std::min(text.size(), static_cast<std::size_t>(std::max(width, 0.0F) / full * text.size()) + 8);
  const auto shortened = [&] { return text.substr(0, kept) + "…"; };
  while (kept > 0 && (continuesCharacter(text[kept]) || measure(shortened(), {.face = face}).x > width)) --kept;
  return shortened();
}

Box Canvas::text(glm::vec2 point, std::string_view text, const TextStyle& style) const {
  const Box box = Box::at(point, measure(text, style), style.anchor);
  if (text.empty()) return box;
  list_.AddText(fonts_.font(style.face), fonts_.pixels(style.face), toWholePixels(box.low), color(style.ink),
                text.data(), text.data() + text.size(), style.wrap * scale_);
  return box;
}

void Canvas::line(std::initializer_list<glm::vec2> points, Ink ink, float width) const {
  const float thickness = width * hairline();
  // A line of odd thickness is sharp along the middle of a pixel, and an even one along its edge.
  const float shift = std::fmod(thickness, 2.0F) / 2;
  for (const glm::vec2 point : points) {
    const ImVec2 pixel = toWholePixels(point);
    list_.PathLineTo({pixel.x + shift, pixel.y + shift});
  }
  list_.PathStroke(color(ink), ImDrawFlags_None, thickness);
}

void Canvas::circle(glm::vec2 center, float radius, Ink ink) const {
  list_.AddCircle(toPixels(center), radius * scale_, color(ink), 0, hairline());
}

void Canvas::fill(const Box& box, Ink ink, float rounding) const {
  list_.AddRectFilled(toWholePixels(box.low), toWholePixels(box.high), color(ink), rounding * scale_);
}

void Canvas::outline(const Box& box, Ink ink, float rounding) const {
  list_.AddRect(toWholePixels(box.low), toWholePixels(box.high), color(ink), rounding * scale_, ImDrawFlags_None,
                hairline());
}

Box Canvas::backdrop(const Box& box, glm::vec2 padding, float opacity) const {
  const Box padded = box.grown(padding);
  list_.ChannelsSetCurrent(0);
  fill(padded, faded(theme::kShade, opacity), 4);
  list_.ChannelsSetCurrent(1);
  return padded;
}

float Canvas::keyWidth(const std::string& key) const {
  return std::max(kKeyHeight, measure(labelOf(keys_, key), {.face = Face::Heading}).x + 8);
}

void Canvas::drawKey(const Box& box, const std::string& key, bool lit) const {
  constexpr float kRounding = 3;
  if (lit) fill(box, faded(theme::kAccent, 0.16F), kRounding);
  outline(box, lit ? theme::kAccent : theme::kLine, kRounding);
  // The face's tracking follows its last letter too, which would push the text left of center.
  text(box.center() + glm::vec2{0.4F, -0.4F}, labelOf(keys_, key),
       {.face = Face::Heading, .ink = lit ? theme::kAccent : theme::kQuiet, .anchor = {0.5F, 0.5F}});
}

float Canvas::widthOf(const Prompt& prompt) const {
  float width = prompt.label.empty() ? 0 : kLabelGap + measure(prompt.label).x;
  for (const std::string& key : prompt.keys) width += keyWidth(key) + kKeyGap;
  return width - kKeyGap;
}

float Canvas::widthOf(std::span<const Prompt> prompts) const {
  float width = 0;
  for (const Prompt& prompt : prompts) width += widthOf(prompt) + (width > 0 ? kPromptGap : 0);
  return width;
}

Box Canvas::prompts(glm::vec2 point, std::span<const Prompt> prompts, glm::vec2 anchor) const {
  const Box row = Box::at(point, {widthOf(prompts), kKeyHeight}, anchor);
  float left = row.low.x;
  for (const Prompt& prompt : prompts) {
    float x = left;
    for (const std::string& key : prompt.keys) {
      drawKey(Box::at({x, row.low.y}, {keyWidth(key), kKeyHeight}), key, prompt.lit);
      x += keyWidth(key) + kKeyGap;
    }
    text({x - kKeyGap + kLabelGap, row.center().y - 0.4F}, prompt.label,
         {.ink = prompt.lit ? theme::kBright : theme::kQuiet, .anchor = {0, 0.5F}});
    left += widthOf(prompt) + kPromptGap;
  }
  return row;
}

std::string upperCase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return result;
}

}  // namespace orrery
