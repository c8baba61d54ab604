// The bubble that flashes around a ship when it is struck.
#include "render/drawables/drawable.hpp"
#include "render/drawables/sphere_mesh.hpp"

namespace orrery {
namespace {

class ShieldDrawable : public Drawable {
 public:
  using Drawable::Drawable;

  void queue(const DrawItem& item, RenderView& view) override {
    if (!view.lit() || !view.isOutside(item.bounds)) return;
    const auto draw = [this, &item](const DrawContext& context) {
      const gl::Program& program = resources_.shaders.use({"drawables/sphere.vert", "drawables/shield.frag"});
      context.setCamera(program);
      program.set("strength", std::get<ShieldShape>(item.shape).strength);
      program.set("objectId", 0);
      gl::apply(kTranslucent);
      bubble_.draw(context.view, program, item.bounds);
    };
    view.transparent.push_back(
        {.label = "particles and lines", .bounds = item.bounds, .distance = Draw::kGlow, .run = draw});
  }

 private:
  SphereMesh bubble_;
};

}  // namespace

template <>
std::unique_ptr<Drawable> makeDrawable<ShieldShape>(Resources& resources) {
  return std::make_unique<ShieldDrawable>(resources);
}

}  // namespace orrery
