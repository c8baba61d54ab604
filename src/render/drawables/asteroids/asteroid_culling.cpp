#include "render/drawables/asteroids/asteroid_culling.hpp"

#include <algorithm>
#include <numeric>

#include "render/drawables/asteroids/thinning.hpp"
#include "render/drawables/ids.hpp"

namespace orrery {
namespace {

/// A region is halved until it is this small beside its distance, or holds this few asteroids.
constexpr double kSmallRegion = 0.25;
constexpr double kFewAsteroids = 48;
/// In pixels of radius.
constexpr float kLargestSpeck = 0.75F;

/// Impostors are blended, so where they overlap the nearest must come last. A counting sort is fine enough for that.
void sortFarToNear(std::vector<Impostor>& impostors, const Viewpoint& camera) {
  constexpr std::size_t kBuckets = 2048;
  if (impostors.empty()) return;
  const auto depthOf = [&](const Impostor& impostor) { return camera.depthOf(impostor.position); };
  const auto [nearest, farthest] = std::ranges::minmax(impostors, {}, depthOf);
  const float back = depthOf(farthest);
  const float scale = (kBuckets - 1) / std::max(back - depthOf(nearest), 1e-20F);
  const auto bucketOf = [&](const Impostor& impostor) {
    return static_cast<std::size_t>(std::clamp((back - depthOf(impostor)) * scale, 0.0F, kBuckets - 1.0F));
  };
  std::vector<std::size_t> starts(kBuckets + 1);
  for (const Impostor& impostor : impostors) ++starts[bucketOf(impostor) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Impostor> sorted(impostors.size());
  for (const Impostor& impostor : impostors) sorted[starts[bucketOf(impostor)]++] = impostor;
  impostors = std::move(sorted);
}

class Culler {
 public:
  Culler(const ViewSpec& view, const DrawItem& item, std::span<const DistantLook> looks)
      : view_(view),
        field_(*std::get<BeltShape>(item.shape).field),
        center_(std::get<BeltShape>(item.shape).center),
        destroyed_(std::get<BeltShape>(item.shape).destroyed),
        looks_(looks),
        firstId_(idOf(item.subject)),
        centerDepth_(view.camera.depthOf(center_)),
        largestImpostor_(view.settings.on(Switch::Lod) ? VisibleAsteroids::kLargestImpostor : 0) {
    visible_.meshes.resize(looks.size());
  }

  void addRegion(const AsteroidField::Grade& grade, const AsteroidField::Region& region, const Thinning& thinning) {
    const AsteroidField::Sphere bounds = field_.bounds(grade, region);
    const BoundingSphere sphere{center_ + bounds.center, static_cast<float>(bounds.radius)};
    if (!view_.sees(sphere)) return;
    const std::uint32_t stride = thinning.stride(grade, std::max(sphere.gap(), 0.0F));
    const bool settled =
        view_.camera.frustum().inset(sphere.center) > sphere.radius && sphere.radius < kSmallRegion * sphere.gap();
    if (!settled && AsteroidField::asteroidsIn(grade, region) > kFewAsteroids * stride) {
      for (const AsteroidField::Region& half : field_.halves(grade, region)) addRegion(grade, half, thinning);
      return;
    }
    field_.forEachIn(grade, region, stride, view_.frame.time, [&](const Asteroid& asteroid) {
      const BoundingSphere placed{center_ + asteroid.position, asteroid.radius};
      if (!view_.sees(placed)) return;
      add(asteroid, placed, thinning.weight(grade, asteroid.index, glm::dot(placed.center, placed.center)));
    });
  }

  void addOne(std::uint32_t index) {
    const Asteroid asteroid = field_.asteroid(index, view_.frame.time);
    add(asteroid, {center_ + asteroid.position, asteroid.radius}, 1);
  }

  VisibleAsteroids take() {
    sortFarToNear(visible_.farImpostors, view_.camera);
    sortFarToNear(visible_.nearImpostors, view_.camera);
    return std::move(visible_);
  }

 private:
  /// `weight` is the number of asteroids that this one stands for.
  void add(const Asteroid& asteroid, const BoundingSphere& sphere, float weight) {
    if (weight <= 0 || std::ranges::binary_search(destroyed_, asteroid.index)) return;
    const AsteroidLooks looks = field_.looks(asteroid.index);
    const int id = firstId_ + static_cast<int>(asteroid.index);
    const float depth = std::max(view_.camera.depthOf(sphere.center), 1e-3F * sphere.radius);
    const float pixels = view_.camera.focalLength() * sphere.radius / depth;

    if (pixels >= largestImpostor_ && !(view_.picking && pixels < kLargestSpeck)) {
      constexpr std::size_t kLastStep = VisibleAsteroids::kSteps - 1;
      const float step = largestImpostor_ > 0 ? 2 * std::log2(pixels / largestImpostor_) : kLastStep;
      const glm::quat turn = field_.tumble(asteroid, view_.frame.time);
      visible_.meshes[looks.shape][std::min(static_cast<std::size_t>(step), kLastStep)].push_back(
          {sphere, {turn.x, turn.y, turn.z, turn.w}, looks.tint, id});
      return;
    }

    if (view_.picking && pixels < kLargestSpeck)
      return visible_.specks.push_back({.position = sphere.center, .id = -id});

    // Away from the middle of the picture, perspective stretches an asteroid by distance / depth.
    const float distance = glm::length(sphere.center);
    const DistantLook& look = looks_[looks.shape];
    float area = weight * look.area * pixels * pixels * distance / depth;
    // As it nears the size of a mesh, an impostor begins to swell and shrink as the tumbling mesh will.
    if (const float nearly = glm::smoothstep(largestImpostor_ / 2, largestImpostor_, pixels); nearly > 0) {
      const glm::vec3 ray = glm::conjugate(field_.tumble(asteroid, view_.frame.time)) * (sphere.center / distance);
      area *= glm::mix(1.0F, look.broadness(ray), nearly);
    }
    (depth > centerDepth_ ? visible_.farImpostors : visible_.nearImpostors)
        .push_back({sphere.center, area, look.albedo * looks.tint, id});
    visible_.impostorGap = std::min(visible_.impostorGap, distance);
  }

  const ViewSpec& view_;
  const AsteroidField& field_;
  glm::dvec3 center_;
  std::span<const std::uint32_t> destroyed_;
  std::span<const DistantLook> looks_;
  int firstId_;
  float centerDepth_;
  float largestImpostor_;
  VisibleAsteroids visible_;
};

/// Each model at its smallest and its largest, and an impostor: every program that a belt can need.
VisibleAsteroids oneOfEach(const ViewSpec& view, std::size_t models) {
  const BoundingSphere sphere{{0, 0, -10}, 1};
  VisibleAsteroids::Batches batches;
  batches.front() = batches[VisibleAsteroids::kSteps / 2] = {{.sphere = sphere}};
  return {.meshes = std::vector(models, batches),
          .farImpostors = {{.position = sphere.center}},
          .specks = std::vector<Impostor>(view.picking ? 1 : 0),
          .impostorGap = 1};
}

}  // namespace

float VisibleAsteroids::pixelsOf(std::size_t step) {
  return step + 1 == kSteps ? 1e9F : kLargestImpostor * std::exp2((static_cast<float>(step) + 0.5F) / 2);
}

VisibleAsteroids cullAsteroids(const ViewSpec& view, const DrawItem& belt, std::span<const DistantLook> looks) {
  if (view.rehearsal) return oneOfEach(view, looks.size());
  Culler culler(view, belt, looks);
  if (view.only) {
    culler.addOne(std::get<AsteroidId>(*view.only).index);
    return culler.take();
  }
  const auto& shape = std::get<BeltShape>(belt.shape);
  const Thinning thinning(view, shape, looks.front().area);
  for (const AsteroidField::Grade& grade : shape.field->grades()) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      culler.addRegion(grade, AsteroidField::sector(grade, quarter, 4), thinning);
    }
  }
  return culler.take();
}

}  // namespace orrery
