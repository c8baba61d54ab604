#include "ui/panel/panel.hpp"

#include <array>

#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {
namespace {

struct Page {
  const char* title;
  void (*draw)(PanelModel&, const Fonts&);
};

constexpr auto kPages = std::to_array<Page>(
    {{"Picture", drawPicturePage}, {"Objects", drawObjectsPage}, {"Scene", drawScenePage}, {"Time", drawTimePage}});

const Page& choosePage() {
  int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page"));
  for (int i = 0; i < std::ssize(kPages); ++i) {
    if (widgets::segment(kPages[i].title, i == chosen, i, kPages.size())) chosen = i;
  }
  return kPages[chosen];
}

void drawPages(PanelModel& model, const Fonts& fonts) {
  const Page& page = choosePage();
  ImGui::Spacing();
  ImGui::Separator();
  if (ImGui::BeginChild(page.title, {0, -fileBarHeight(model.editor)})) page.draw(model, fonts);
  ImGui::EndChild();
  drawFileBar(model);
}

void drawMarker(glm::vec2 pixel, float scale) {
  ImGui::GetBackgroundDrawList()->AddCircle({pixel.x, pixel.y}, 9 * scale, ImGui::GetColorU32(ImGuiCol_CheckMark), 0,
                                            1.5F * scale);
}

}  // namespace

void drawPanel(PanelModel& model, const ScreenLayout& layout, const Fonts& fonts) {
  const ImVec2 size{static_cast<float>(layout.panelWidth), static_cast<float>(layout.size.y)};
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("Panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  model.editor.question.empty() ? drawPages(model, fonts) : drawQuestion(model, fonts);
  ImGui::End();
  model.shownText += model.editor.fileName + model.editor.problem;
  model.busy = ImGui::IsAnyItemActive();
  if (model.editor.marker) drawMarker(*model.editor.marker, layout.scale);
}

}  // namespace orrery
