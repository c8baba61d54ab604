// A ship, a station or a part: a mesh from a file.
#include "render/drawables/drawable.hpp"
#include "render/drawables/ids.hpp"
#include "render/drawables/surface.hpp"
#include "render/passes/shadow_pass.hpp"

namespace orrery {
namespace {

/// A model of a smaller radius in pixels is not drawn.
constexpr float kSmallest = 0.4F;
/// Inside a model's bounds, its nearest surface is taken to be this share of its radius away.
constexpr float kNearestInside = 2e-4F;

const std::shared_ptr<const Model>& modelOf(const DrawItem& item) { return std::get<ModelShape>(item.shape).model; }

/// How far a level of detail may stray, in the mesh's units.
float toleranceOf(const DrawItem& item, const RenderView& view) {
  return view.quality().modelTolerance / view.detail * modelOf(item)->bounds.radius / view.detailPixels(item.bounds);
}

gl::Cull cullOf(const Material& material) { return material.twoSided ? gl::Cull::None : gl::Cull::Back; }

/// A headlight lies within its ship's bounds but shines on none of it.
bool shinesOn(const FrameLight& light, const DrawItem& item) {
  if (light.kind != LightKind::Spot || light.cone.y > 90) return true;
  const Bounds& box = modelOf(item)->bounds;
  const float reach = glm::dot(glm::abs(light.direction * item.transform.rotation), (box.high - box.low) / 2.0F);
  return glm::dot(item.bounds.center - light.position, light.direction) + reach * item.transform.scale > 0;
}

class ModelDrawable : public Drawable {
 public:
  using Drawable::Drawable;

  void queue(const DrawItem& item, RenderView& view) override {
    if (view.detailPixels(item.bounds) < kSmallest) return;
    const LightSet lights = view.lighting.gather(
        {.bounds = item.bounds, .reachedBy = [&](const FrameLight& light) { return shinesOn(light, item); }});
    const PlanetShine shine = planetShineOn(item.bounds, view, resources_.textures);
    const std::vector<Surface>& surfaces = modelOf(item)->surfaces;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
      Material material = surfaceMaterial(surfaces[i].material, item.material);
      prepareSurface(resources_, view, material);
      std::vector<Draw>& draws = isBlended(material) ? view.transparent : view.opaque;
      draws.push_back({.label = "models",
                       .bounds = item.bounds,
                       .distance = glm::length(item.bounds.center),
                       .nearest = std::max(item.bounds.gap(), kNearestInside * item.bounds.radius),
                       .run = [this, &item, i, lights, shine, material = std::move(material)](
                                  const DrawContext& context) { draw(context, item, i, material, lights, shine); }});
    }
  }

  void castShadow(const DrawItem& item, const RenderView& view, const glm::mat4& clipFromWorld) override {
    const gl::Program& program = resources_.shaders.use({"passes/shadow.vert", "passes/shadow.frag"});
    program.set("clipFromModel", clipFromWorld * item.transform.matrix());
    const std::vector<Surface>& surfaces = modelOf(item)->surfaces;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
      if (surfaces[i].material.opacity * item.material.opacity < 1) continue;
      gl::apply({.depth = gl::Depth::Write, .cull = cullOf(surfaces[i].material), .clampDepth = true});
      resources_.models[modelOf(item)].meshes[i].draw(program, toleranceOf(item, view));
    }
  }

  void listMaps(const DrawItem& item, std::set<MapRequest>& requests) const override {
    listMapsOf(*modelOf(item), item.material, requests);
  }

 private:
  void draw(const DrawContext& context, const DrawItem& item, std::size_t surface, const Material& material,
            const LightSet& lights, const PlanetShine& shine) {
    const QualityLevel& quality = context.view.quality();
    const gl::Program& program = useSurface(resources_, context,
                                            {.program = {"drawables/model.vert",
                                                         "drawables/mesh.frag",
                                                         {{"ASTEROID", 0},
                                                          {"PLANET_SHINE", 1},
                                                          {"TWO_SIDED", material.twoSided},
                                                          {"SOFT_SHADOWS", quality.softShadows}}},
                                             .material = material,
                                             .maps = mapsOf(material, modelWrap(material), resources_.textures),
                                             .lights = lights,
                                             .shine = shine,
                                             .cull = cullOf(material),
                                             .colorFilter = quality.colorFilter,
                                             .dataFilter = quality.minorFilter});
    program.set("worldFromModel", item.transform.matrix());
    program.set("modelBounds", glm::vec4(modelOf(item)->bounds.center(), modelOf(item)->bounds.radius));
    program.set("objectId", idOf(item.subject));
    if (context.shadows) context.shadows->set(program, item.subject, lights.shadowingKey);
    resources_.models[modelOf(item)].meshes[surface].draw(program, toleranceOf(item, context.view));
  }
};

}  // namespace

template <>
std::unique_ptr<Drawable> makeDrawable<ModelShape>(Resources& resources) {
  return std::make_unique<ModelDrawable>(resources);
}

}  // namespace orrery
