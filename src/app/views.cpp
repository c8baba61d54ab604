#include "app/views.hpp"

#include "ui/inset.hpp"

namespace orrery {

void drawViews(Stage& stage, const Frame& frame, const Settings& settings, const Output& output) {
  stage.renderer.draw(frame, settings, output);
  if (!settings.on(Switch::SecondView)) return;

  // What marks or inspects the first view would only hide so small a picture.
  Settings plain = settings;
  plain.set(SwitchGroup::Overlays, false);
  plain.set(SwitchGroup::Inspection, false);
  plain.set(Switch::DepthOfField, false);

  const gl::Rect& picture = output.target.viewport;
  const Box inset = insetOf(picture.size);
  const glm::ivec2 low{glm::round(inset.low)};
  const glm::ivec2 high{glm::round(inset.high)};
  Output second{.target = output.target, .second = true};
  // OpenGL counts rows from the bottom.
  second.target.viewport = {.origin = picture.origin + glm::ivec2{low.x, picture.size.y - high.y}, .size = high - low};
  stage.renderer.draw(stage.world.secondFrame(), plain, second);
}

}  // namespace orrery
