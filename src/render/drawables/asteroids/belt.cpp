// A belt: its near asteroids as instanced meshes, and the rest as impostors.
#include <algorithm>

#include "gl/workarounds.hpp"
#include "render/drawables/asteroids/asteroid_culling.hpp"
#include "render/drawables/drawable.hpp"
#include "render/drawables/surface.hpp"

namespace orrery {
namespace {

// For Workarounds::flushLargeBatches. Each flush makes the rasterizer's threads wait for each other.
constexpr std::size_t kLargeBatch = 600;
constexpr std::size_t kManyImpostors = 15000;
/// Many impostors go over in pieces this small, since dozens of pieces may wait in memory.
constexpr std::size_t kImpostorsAtOnce = 3000;

bool flushesLargeBatches(const RenderView& view) {
  return gl::workarounds().flushLargeBatches && view.quality().flushes;
}

/// Lamps reach into a belt's bounds all the time, but count only when `touches` finds an asteroid in their range.
LightSet lightsOn(RenderView& view, const BoundingSphere& bounds,
                  const std::function<bool(const BoundingSphere&)>& touches) {
  return view.lighting.gather(
      {.bounds = bounds, .eclipsedPerVertex = true, .reachedBy = [&](const FrameLight& light) {
         return !light.range || *light.range > bounds.radius / 4 || touches({light.position, *light.range});
       }});
}

/// The asteroids of one model that are of about one size on screen.
struct Batch {
  std::shared_ptr<const Model> model;
  std::vector<AsteroidInstance> instances;
  float pixels = 0;
};

class BeltDrawable : public Drawable {
 public:
  using Drawable::Drawable;

  void queue(const DrawItem& item, RenderView& view) override {
    std::vector<DistantLook> looks;
    for (const auto& model : std::get<BeltShape>(item.shape).models) {
      for (const Surface& surface : model->surfaces)
        prepareSurface(resources_, view, surfaceMaterial(surface.material, item.material));
      looks.push_back(measures_[model].lookOf(*model, item.material, resources_.textures));
    }
    VisibleAsteroids visible = cullAsteroids(view, item, looks);
    queueMeshes(item, visible, view);

    const float distance = glm::length(item.bounds.center);
    const Color emissive = looks.front().emissive;  // Only the bundled asteroids have several models.
    queueImpostors(item, std::move(visible.farImpostors), emissive, visible.impostorGap, distance + item.bounds.radius,
                   view);
    queueImpostors(item, std::move(visible.nearImpostors), emissive, visible.impostorGap, 0, view);

    if (visible.specks.empty()) return;
    // First and without depth, so that whatever is behind them is clicked instead.
    const auto draw = [=, this, &item, lights = view.lighting.gather({}),
                       specks = std::move(visible.specks)](DrawContext context) {
      context.solid = {.clampDepth = true};
      drawImpostors(context, item, specks, emissive, lights);
    };
    view.opaque.push_back({.bounds = item.bounds, .distance = -1, .run = draw});
  }

  void listMaps(const DrawItem& item, std::set<MapRequest>& requests) const override {
    for (const auto& model : std::get<BeltShape>(item.shape).models) listMapsOf(*model, item.material, requests);
  }

 private:
  void queueMeshes(const DrawItem& item, VisibleAsteroids& visible, RenderView& view) {
    // Largest on screen first, so that the depth test spares the pixels of those behind.
    const auto& models = std::get<BeltShape>(item.shape).models;
    std::vector<Batch> batches;
    BoundingBox box;
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t step = VisibleAsteroids::kSteps; step-- > 0;) {
      for (std::size_t model = 0; model < models.size(); ++model) {
        std::vector<AsteroidInstance>& instances = visible.meshes[model][step];
        if (instances.empty()) continue;
        for (const AsteroidInstance& each : instances) {
          box.add(each.sphere);
          nearest = std::min(nearest, std::max(each.sphere.gap(), each.sphere.radius / 20));
        }
        batches.push_back({models[model], std::move(instances), VisibleAsteroids::pixelsOf(step)});
      }
    }
    if (batches.empty()) return;

    const LightSet lights = lightsOn(view, box.sphere(), [&](const BoundingSphere& lit) {
      return std::ranges::any_of(batches, [&](const Batch& batch) {
        return std::ranges::any_of(batch.instances,
                                   [&](const AsteroidInstance& each) { return each.sphere.touches(lit); });
      });
    });
    (isBlended(item.material) ? view.transparent : view.opaque)
        .push_back({.label = "near asteroids",
                    .bounds = box.sphere(),
                    .distance = nearest,
                    .nearest = nearest,
                    .run = [this, &item, lights, batches = std::move(batches)](const DrawContext& context) {
                      for (const Batch& batch : batches) drawBatch(context, item, batch, lights);
                    }});
  }

  void drawBatch(const DrawContext& context, const DrawItem& item, const Batch& batch, const LightSet& lights) {
    const QualityLevel& quality = context.view.quality();
    const Bounds& bounds = batch.model->bounds;
    for (std::size_t i = 0; i < batch.model->surfaces.size(); ++i) {
      Material material = surfaceMaterial(batch.model->surfaces[i].material, item.material);
      MaterialMaps maps = mapsOf(material, modelWrap(material), resources_.textures);
      if (batch.pixels < quality.smallestTexturedAsteroid) {
        if (maps.color) material.color *= maps.color->mean;
        maps.color = maps.normal = nullptr;
      }
      const gl::Program& program =
          useSurface(resources_, context,
                     {.program = {"drawables/asteroids/asteroid.vert",
                                  "drawables/mesh.frag",
                                  {{"ASTEROID", 1}, {"PLANET_SHINE", 0}, {"TWO_SIDED", 0}, {"SOFT_SHADOWS", 0}}},
                      .material = material,
                      .maps = maps,
                      .lights = lights,
                      .colorFilter = quality.minorFilter,
                      .dataFilter = quality.minorFilter});
      program.set("modelBounds", glm::vec4(bounds.center(), bounds.radius));
      GpuMesh& mesh = instanced_[batch.model].meshes[i];
      mesh.geometry().setInstances<AsteroidInstance>(batch.instances,
                                                     {{5, 4, offsetof(AsteroidInstance, sphere)},
                                                      {6, 4, offsetof(AsteroidInstance, rotation)},
                                                      {7, 3, offsetof(AsteroidInstance, tint)},
                                                      {8, 1, offsetof(AsteroidInstance, id), gl::Scalar::Int}});
      mesh.draw(program, quality.asteroidTolerance / context.view.detail * bounds.radius / batch.pixels,
                batch.instances.size());
    }
    if (batch.instances.size() >= kLargeBatch && flushesLargeBatches(context.view)) glFlush();
  }

  void queueImpostors(const DrawItem& item, std::vector<Impostor> impostors, const Color& emissive, float nearest,
                      float distance, RenderView& view) {
    if (impostors.empty()) return;
    const LightSet lights = lightsOn(view, item.bounds, [&](const BoundingSphere& lit) {
      return std::ranges::any_of(impostors, [&](const Impostor& each) { return lit.touches({each.position}); });
    });
    view.transparent.push_back({.label = "far asteroids",
                                .bounds = item.bounds,
                                .distance = distance,
                                .nearest = nearest,
                                .run = [=, this, &item, impostors = std::move(impostors)](const DrawContext& context) {
                                  drawImpostors(context, item, impostors, emissive, lights);
                                }});
  }

  const gl::Program& useImpostors(const DrawContext& context, const DrawItem& item, const LightSet& lights) {
    constexpr std::string_view kVertex = "drawables/asteroids/impostor.vert";
    const RenderView& view = context.view;
    if (view.lit() && !item.material.shader.file.empty()) {
      return useSurface(
          resources_, context,
          {.program = {kVertex, "drawables/asteroids/impostor_surface.frag", {{"LIT", 0}, {"PLANET_SHINE", 0}}},
           .material = item.material,
           .lights = lights});
    }
    gl::Defines defines = lights.defines();
    defines.push_back({"LIT", view.lit()});
    const gl::Program& program = resources_.shaders.use({kVertex, "drawables/asteroids/impostor.frag", defines});
    context.setCamera(program);
    view.lighting.set(program, lights);
    return program;
  }

  void drawImpostors(const DrawContext& context, const DrawItem& item, std::span<const Impostor> impostors,
                     const Color& emissive, const LightSet& lights) {
    const RenderView& view = context.view;
    const gl::Program& program = useImpostors(context, item, lights);
    program.set("worldFromView", context.camera.worldFromView());
    program.set("impostorEmissive", emissive);
    program.set("flatColor",
                view.shading == Shading::Flat ? context.flatColor : glm::vec4(context.camera.worldFromView()[2], 1));
    points_.setVertices(impostors, {{0, 4, offsetof(Impostor, position)},
                                    {1, 3, offsetof(Impostor, albedo)},
                                    {2, 1, offsetof(Impostor, id), gl::Scalar::Int}});
    gl::apply(view.lit() ? gl::State{.depth = gl::Depth::Test, .blend = gl::Blend::Over} : context.solid);
    const bool inPieces = impostors.size() >= kManyImpostors && flushesLargeBatches(view);
    const std::size_t piece = inPieces ? kImpostorsAtOnce : impostors.size();
    for (std::size_t first = 0; first < impostors.size(); first += piece) {
      if (first > 0) glFlush();
      points_.draw(program, gl::Primitive::Points,
                   {.first = first, .count = std::min(piece, impostors.size() - first)});
    }
  }

  ModelCache<ShapeMeasures> measures_;
  /// Apart from Resources::models, since these have the instances' attributes too.
  ModelCache<GpuModel> instanced_;
  gl::Geometry points_;
};

}  // namespace

template <>
std::unique_ptr<Drawable> makeDrawable<BeltShape>(Resources& resources) {
  return std::make_unique<BeltDrawable>(resources);
}

}  // namespace orrery
