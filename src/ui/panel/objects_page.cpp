#include <algorithm>
#include <vector>

#include "ui/choices.hpp"
#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

constexpr float kListLines = 10;
constexpr int kDeepestIndent = 6;

struct Entry {
  ObjectIndex object = 0;
  int depth = 0;
};

/// The bodies and ships, each followed by those that it carries.
std::vector<Entry> outlineOf(const Scene& scene) {
  std::vector<std::vector<ObjectIndex>> children(scene.objects.size());
  std::vector<Entry> pending;
  for (ObjectIndex i = scene.objects.size(); i-- > 0;) {
    if (const auto parent = scene.objects[i].parent) {
      children[*parent].push_back(i);
    } else {
      pending.push_back({i, 0});
    }
  }
  std::vector<Entry> outline;
  while (!pending.empty()) {
    const Entry entry = pending.back();
    pending.pop_back();
    if (scene.objects[entry.object].kind != ObjectKind::Part) outline.push_back(entry);
    for (const ObjectIndex child : children[entry.object]) pending.push_back({child, entry.depth + 1});
  }
  return outline;
}

void drawList(const Scene& scene, World& world) {
  const std::vector<Entry> outline = outlineOf(scene);
  const float lines = std::min(kListLines, static_cast<float>(outline.size())) + 0.5F;
  if (ImGui::BeginChild("list", {0, lines * ImGui::GetTextLineHeightWithSpacing()})) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(outline.size()));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        const Entry& entry = outline[i];
        const bool selected = world.selection() == Selection{entry.object};
        const auto indent = static_cast<float>(std::min(entry.depth, kDeepestIndent));
        if (widgets::item(i, scene.objects[entry.object].name, selected, indent)) world.select(entry.object);
      }
    }
  }
  ImGui::EndChild();
}

void drawMaterial(Material& material, const Fonts& fonts) {
  widgets::heading(fonts, "Material");
  widgets::color("Color", material.color);
  widgets::color("Specular", material.specular);
  widgets::color("Emissive", material.emissive);
  widgets::slider("Shininess", material.shininess, 1.0F, 1000.0F);
}

void drawOrbit(Orbit& orbit, const Fonts& fonts) {
  widgets::heading(fonts, "Orbit");
  widgets::magnitude("Distance", orbit.distance);
  widgets::magnitude("Period", orbit.period);
  widgets::slider("Eccentricity", orbit.eccentricity, 0.0, 0.95);
  widgets::slider("Inclination", orbit.inclination, -180.0, 180.0);
  widgets::slider("Node", orbit.node, 0.0, 360.0);
  widgets::slider("Periapsis", orbit.periapsis, 0.0, 360.0);
  widgets::slider("Phase", orbit.phase, 0.0, 360.0);
}

void drawSpin(Spin& spin, const Fonts& fonts) {
  widgets::heading(fonts, "Spin");
  if (spin.period) widgets::magnitude("One turn", *spin.period);
  widgets::slider("Tilt", spin.tilt, -180.0, 180.0);
}

void drawSelected(PanelModel& model, const Fonts& fonts) {
  const Selection selection = model.world.selection();
  if (selection == Selection{}) return;
  ImGui::Separator();
  widgets::text(model.world.nameOf(selection));
  if (widgets::segment("Go there", false, 0, 2)) model.actions.push_back(Action::GoToTarget);
  if (widgets::segment("Look at it", false, 1, 2)) model.actions.push_back(Action::TargetCamera);

  if (const auto* asteroid = std::get_if<AsteroidId>(&selection)) {
    drawMaterial(model.scene.belts[asteroid->belt].material, fonts);
    return;
  }
  Object& object = model.scene.objects[std::get<ObjectIndex>(selection)];
  drawMaterial(object.material, fonts);
  if (object.orbit) drawOrbit(*object.orbit, fonts);
  if (object.kind == ObjectKind::Body) drawSpin(object.spin, fonts);
}

void drawShipAxes(PanelModel& model, ModelAxes axes, const Fonts& fonts) {
  widgets::heading(fonts, "Your ship's nose, in its file");
  if (const auto axis = widgets::choice("forward", axisNames(), axes.forward))
    model.shipAxes = withForward(axes, *axis);
  widgets::heading(fonts, "Its top");
  if (const auto axis = widgets::choice("up", axisNames(), axes.up)) model.shipAxes = withUp(axes, *axis);
}

}  // namespace

void drawObjectsPage(PanelModel& model, const Fonts& fonts) {
  widgets::heading(fonts, "Bodies and ships");
  drawList(model.scene, model.world);
  drawSelected(model, fonts);
  if (model.scene.player) drawShipAxes(model, model.scene.objects[model.scene.player->ship].axes, fonts);
}

}  // namespace orrery
