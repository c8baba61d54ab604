// A ship, a station or a part: a mesh from a file.
#include "render/drawables/drawable.hpp"
#include "render/drawables/ids.hpp"
#include "render/drawables/surface.hpp"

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
    const LightSet lights =
        view.lighting.gather({.bounds = item.bounds,
                              .shadows = {{&item.bounds, 1}, item.subject},
                              .shadowedPerVertex = true,
                              .takesRingShadows = true,
                              .reachedBy = [&](const FrameLight& light) { return shinesOn(light, item); }});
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

  void findCasters(const DrawItem& item, const ViewSpec& /*view*/, const ShadowMap& map,
                   std::vector<Caster>& found) const override {
    if (item.bounds.radius >= map.texelAt(item.bounds) && map.isWithinReachOf(item.bounds, item.bounds.radius)) {
      found.push_back({&item, item.bounds});
    }
  }

  void castShadows(std::span<const Caster> casters, const RenderView& view, const ShadowMap& map) override {
    const DrawItem& item = *casters.front().item;
    // What is in view casts with the very triangles that are seen, or it would shadow itself in patches.
    const float tolerance =
        view.sees(item.bounds) ? toleranceOf(item, view) : map.texelAt(item.bounds) / item.transform.scale;
    const std::vector<Surface>& surfaces = modelOf(item)->surfaces;
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
      const Material material = surfaceMaterial(surfaces[i].material, item.material);
      if (material.opacity < 1) continue;
      const gl::Program& program = useCaster(resources_, "passes/shadow.vert", material);
      program.set("clipFromModel", map.clipFromWorld() * item.transform.matrix());
      gl::apply({.depth = gl::Depth::Write, .cull = cullOf(material), .clampDepth = true});
      resources_.models[modelOf(item)].meshes[i].draw(program, tolerance);
    }
  }

  void listMaps(const DrawItem& item, std::set<MapRequest>& requests) const override {
    listMapsOf(*modelOf(item), item.material, requests);
  }

 private:
  void draw(const DrawContext& context, const DrawItem& item, std::size_t surface, const Material& material,
            const LightSet& lights, const PlanetShine& shine) {
    const QualityLevel& quality = context.view.quality();
    const gl::Program& program = useSurface(
        resources_, context,
        {.program = {"drawables/model.vert",
                     "drawables/mesh.frag",
                     {{"ASTEROID", 0}, {"PLANET_SHINE", 1}, {"TWO_SIDED", material.twoSided}, {"SHADOW_MAP", 1}}},
         .material = material,
         .maps = mapsOf(material, modelWrap(material), resources_.textures),
         .lights = lights,
         .shine = shine,
         .takesRingShadows = true,
         .cull = cullOf(material),
         .colorFilter = quality.colorFilter,
         .dataFilter = quality.minorFilter});
    program.set("worldFromModel", item.transform.matrix());
    program.set("modelBounds", glm::vec4(modelOf(item)->bounds.center(), modelOf(item)->bounds.radius));
    program.set("objectId", idOf(item.subject));
    resources_.models[modelOf(item)].meshes[surface].draw(program, toleranceOf(item, context.view));
  }
};

}  // namespace

template <>
std::unique_ptr<Drawable> makeDrawable<ModelShape>(Resources& resources) {
  return std::make_unique<ModelDrawable>(resources);
}

}  // namespace orrery
