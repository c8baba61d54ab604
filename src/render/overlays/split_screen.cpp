#include "render/overlays/overlays.hpp"
#include "render/screen_pass.hpp"

namespace orrery {

gl::Rect plainSideOf(const Settings& settings, const gl::Target& target) {
  gl::Rect side = target.viewport;
  side.size.x = static_cast<int>(side.size.x * settings.value(Setting::CompareDivider));
  return side;
}

void drawDivider(Resources& resources, const Settings& settings, const gl::Target& target) {
  const auto [origin, size] = plainSideOf(settings, target);
  const int width = 1 + size.y / 720;
  ScreenPass(resources, "overlays/fill.frag")
      .set("color", glm::vec4(0.8F))
      .draw({.target = target, .scissor = gl::Rect{origin + Size(size.x - width / 2, 0), {width, size.y}}},
            gl::Blend::Over);
}

}  // namespace orrery
