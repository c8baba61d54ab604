// Particles: exhaust, sparks, dust, and the halos of lamps. Each is an instance of one quad that faces the screen.
#include "render/drawables/drawable.hpp"

namespace orrery {
namespace {

class ParticleDrawable : public Drawable {
 public:
  using Drawable::Drawable;

  void queue(const DrawItem& item, RenderView& view) override {
    if (!view.lit()) return;
    const auto draw = [this, &item](const DrawContext& context) {
      const std::vector<Particle>& particles = std::get<ParticleShape>(item.shape).particles;
      const gl::Program& program = resources_.shaders.use({"drawables/particle.vert", "drawables/particle.frag"});
      context.setCamera(program);
      quad_.setInstances<Particle>(particles, {{1, 3, offsetof(Particle, position)},
                                               {2, 3, offsetof(Particle, streak)},
                                               {3, 1, offsetof(Particle, radius)},
                                               {4, 3, offsetof(Particle, color)}});
      gl::apply(kTranslucent);
      quad_.draw(program, gl::Primitive::TriangleStrip, gl::stripOf(1), particles.size());
    };
    view.transparent.push_back(
        {.label = "particles and lines", .bounds = item.bounds, .distance = Draw::kGlow, .run = draw});
  }

 private:
  gl::Geometry quad_ = gl::Geometry::numbered(4);
};

}  // namespace

template <>
std::unique_ptr<Drawable> makeDrawable<ParticleShape>(Resources& resources) {
  return std::make_unique<ParticleDrawable>(resources);
}

}  // namespace orrery
