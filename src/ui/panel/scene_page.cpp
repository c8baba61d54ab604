#include "ui/panel/inspector.hpp"
#include "ui/panel/pages.hpp"
#include "ui/panel/widgets.hpp"

namespace orrery {

void drawScenePage(PanelModel& model, const Fonts& fonts) {
  widgets::heading(fonts, "The whole scene");
  drawInspector(model, {});
}

}  // namespace orrery
