#include "app/views.hpp"

#include "ui/inset.hpp"

namespace orrery {

Output insetOutput(gl::Target target) {
  const gl::Rect picture = target.viewport;
  const Box inset = insetOf(picture.size);
  const glm::ivec2 low{glm::round(inset.low)};
  const glm::ivec2 high{glm::round(inset.high)};
  // OpenGL counts rows from the bottom.
  target.viewport = {.origin = picture.origin + glm::ivec2{low.x, picture.size.y - high.y}, .size = high - low};
  return {.target = target, .second = true};
}

void drawViews(Stage& stage, const Frame& frame, const Settings& settings, const Output& output) {
  stage.renderer.draw(frame, settings, output);
  if (!settings.on(Switch::SecondView)) return;

  // What marks or inspects the first view would only hide so small a picture.
  Settings plain = settings;
  plain.set(SwitchGroup::Overlays, false);
  plain.set(SwitchGroup::Inspection, false);
  plain.set(Switch::DepthOfField, false);

  stage.renderer.draw(stage.world.secondFrame(), plain, insetOutput(output.target));
}

}  // namespace orrery
