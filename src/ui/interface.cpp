#include "ui/interface.hpp"

#include <imgui.h>
#if __has_include(<imgui_impl_opengl3.h>)
#include <imgui_impl_opengl3.h>
#else
#include <backends/imgui_impl_opengl3.h>
#endif

#include <algorithm>

#include "gl/pass.hpp"
#include "gl/state.hpp"
#include "ui/hud/hud.hpp"
#include "ui/panel/panel.hpp"
#include "ui/panel/panel_input.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

bool showsAnything(const Situation& now) {
  const Status& status = now.status;
  return now.settings.on(Switch::Hud) || now.settings.on(Switch::Labels) || now.settings.on(Switch::SecondView) ||
         now.world.touring() || status.help || !status.error.empty();
}

void coverNames(Fonts& fonts, const Scene& scene) {
  for (const Object& object : scene.objects) fonts.cover(object.name);
  for (const Belt& belt : scene.belts) fonts.cover(belt.name);
  for (const Light& light : scene.lights) fonts.cover(light.name);
}

}  // namespace

Interface::Interface(FontFinder findFonts, KeyLabels keys) : keys_(std::move(keys)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  panel_input::setUp();
  fonts_ = std::make_unique<Fonts>(findFonts);
  for (const auto& key : keys_) fonts_->cover(key.second);
}

Interface::~Interface() {
  if (started_) ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void Interface::prepare(float scale) {
  if (!started_) ImGui_ImplOpenGL3_Init("#version 330 core");
  if (fonts_->prepare(scale)) {
    widgets::applyStyle(scale);
    ImGui::GetIO().FontDefault = fonts_->font(Face::Small);
#if IMGUI_VERSION_NUM < 19200
    // The first texture comes with the back end's first frame. Later versions keep it up to date themselves.
    if (started_) {
      ImGui_ImplOpenGL3_DestroyFontsTexture();
      ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
  }
  started_ = true;
}

void Interface::drawOverlays(const Situation& now, const ScreenLayout& layout) const {
  const std::optional<TourCaption> caption = now.world.tourCaption();
  const Box window{.high = layout.size};
  const Box picture{{layout.panelWidth, 0}, window.high};
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  const Canvas canvas(list, *fonts_, keys_, picture, layout.scale);

  Boxes taken;
  const bool hud = now.settings.on(Switch::Hud);
  if (now.settings.on(Switch::Compare) && (hud || caption)) drawDivider(canvas, now.settings, taken);
  if (now.settings.on(Switch::SecondView)) drawInsetFrame(canvas, taken);
  if (hud) {
    drawReadouts(canvas, now, taken);
    drawMarkers(canvas, now, taken);
    drawMission(canvas, now, taken);
  }
  if (caption) drawCaption(canvas, *caption, taken);
  drawMessages(canvas, now, taken);
  if (now.settings.on(Switch::Labels)) drawLabels(canvas, now, taken);
  list.ChannelsMerge();
  if (now.status.help) drawHelp({*ImGui::GetForegroundDrawList(), *fonts_, keys_, window, layout.scale}, now.settings);
}

void Interface::draw(const Situation& now, const ScreenLayout& layout, const gl::Target& target, PanelModel* panel) {
  typing_ = false;
  if (panel == nullptr && !showsAnything(now)) return;

  coverNames(*fonts_, now.scene);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(layout.size.x), static_cast<float>(layout.size.y)};
  io.DeltaTime = static_cast<float>(std::clamp(now.frame.seconds, 1e-4, 0.1));

  for (const ImWchar typed : io.InputQueueCharacters) fonts_->cover(typed);

  // Text that brought new characters is laid out again with them. The panel would act twice, so it waits a frame.
  do {
    prepare(layout.scale);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    drawOverlays(now, layout);
    if (panel != nullptr) {
      drawPanel(*panel, layout, *fonts_);
      fonts_->cover(panel->shownText);
      typing_ = io.WantTextInput && ImGui::IsAnyItemActive();
    }
    ImGui::Render();
  } while (fonts_->stale() && panel == nullptr);

  gl::begin({.target = target});
  gl::apply({});
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace orrery
