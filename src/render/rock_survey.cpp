#include "render/rock_survey.hpp"

#include <algorithm>
#include <numeric>

#include "render/ids.hpp"
#include "render/rock_thinning.hpp"

namespace orrery {
namespace {

/// A region is halved until it is this small beside its distance, or holds this few rocks.
constexpr double kSmallRegion = 0.25;
constexpr double kFewRocks = 48;

/// Marks are blended, so where they overlap the nearest must come last. A counting sort is fine enough for that.
void sortFarToNear(std::vector<RockMark>& marks, const Viewpoint& view) {
  constexpr std::size_t kBuckets = 2048;
  if (marks.empty()) return;
  const auto depthOf = [&](const RockMark& mark) { return view.depthOf(mark.position); };
  const auto [nearest, farthest] = std::ranges::minmax(marks, {}, depthOf);
  const float back = depthOf(farthest);
  const float scale = (kBuckets - 1) / std::max(back - depthOf(nearest), 1e-6F);
  const auto bucketOf = [&](const RockMark& mark) {
    return static_cast<std::size_t>(std::clamp((back - depthOf(mark)) * scale, 0.0F, kBuckets - 1.0F));
  };

  std::vector<std::size_t> starts(kBuckets + 1);
  for (const RockMark& mark : marks) ++starts[bucketOf(mark) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<RockMark> sorted(marks.size());
  for (const RockMark& mark : marks) sorted[starts[bucketOf(mark)]++] = mark;
  marks = std::move(sorted);
}

class Surveyor {
 public:
  Surveyor(const Shot& shot, std::size_t belt, std::span<const DistantLook> looks, RockSurvey& survey)
      : shot_(shot),
        field_(*shot.frame.belts[belt].asteroids),
        center_(shot.frame.belts[belt].center),
        looks_(looks),
        survey_(survey),
        firstId_(idOf(shot.scene, AsteroidId{.belt = belt})),
        centerDepth_(shot.view.depthOf(center_)),
        largestMark_(shot.settings.on(Switch::Lod) ? RockSurvey::kLargestMark : 0) {
    survey.meshes.resize(looks.size());
    for (auto& batches : survey.meshes) {
      for (auto& batch : batches) batch.clear();
    }
    survey.farMarks.clear();
    survey.nearMarks.clear();
    survey.gap = std::numeric_limits<float>::max();
  }

  void addRegion(const AsteroidField::Grade& grade, const AsteroidField::Region& region, const RockThinning& thinning) {
    const AsteroidField::Sphere bounds = field_.bounds(grade, region);
    const Ball ball{center_ + bounds.center, static_cast<float>(bounds.radius)};
    if (!shot_.sees(ball)) return;

    const std::uint32_t stride = thinning.stride(grade, std::max(ball.gap(), 0.0F));
    const bool settled = shot_.view.inset(ball.center) > ball.radius && ball.radius < kSmallRegion * ball.gap();
    if (!settled && AsteroidField::asteroidsIn(grade, region) > kFewRocks * stride) {
      for (const AsteroidField::Region& half : field_.halves(grade, region)) addRegion(grade, half, thinning);
      return;
    }
    field_.forEachIn(grade, region, stride, shot_.frame.time, [&](const Asteroid& rock) {
      const Ball placed{center_ + rock.position, rock.radius};
      if (shot_.sees(placed))
        add(rock, placed, thinning.weight(grade, rock.index, glm::dot(placed.center, placed.center)));
    });
  }

  void addOne(std::uint32_t index) {
    const Asteroid rock = field_.asteroid(index, shot_.frame.time);
    add(rock, {center_ + rock.position, rock.radius}, 1);
  }

 private:
  /// `weight` is the number of rocks that this one stands for.
  void add(const Asteroid& rock, const Ball& ball, float weight) {
    if (weight <= 0) return;
    const AsteroidLooks looks = field_.looks(rock.index);
    const int id = firstId_ + static_cast<int>(rock.index);
    const float distance = glm::length(ball.center);
    const float depth = std::max(shot_.view.depthOf(ball.center), 1e-3F * ball.radius);
    const float pixels = shot_.view.focalLength() * ball.radius / depth;
    survey_.gap = std::min(survey_.gap, distance - ball.radius);

    if (pixels < largestMark_) {
      // Away from the middle of the picture, perspective stretches a rock by distance / depth.
      const DistantLook& look = looks_[looks.shape];
      float area = weight * look.area * pixels * pixels * distance / depth;
      // As it nears the size of a mesh, a mark begins to swell and shrink as the tumbling mesh will.
      if (const float nearly = glm::smoothstep(largestMark_ / 2, largestMark_, pixels); nearly > 0) {
        const glm::vec3 view = glm::conjugate(field_.tumble(rock, shot_.frame.time)) * (ball.center / distance);
        area *= glm::mix(1.0F, look.broadness(view), nearly);
      }
      (depth > centerDepth_ ? survey_.farMarks : survey_.nearMarks)
          .push_back({ball.center, area, look.albedo * looks.tint, id});
    } else {
      const float step = largestMark_ > 0 ? 2 * std::log2(pixels / largestMark_) : RockSurvey::kSteps;
      const glm::quat turn = field_.tumble(rock, shot_.frame.time);
      survey_.meshes[looks.shape][std::min(static_cast<std::size_t>(step), RockSurvey::kSteps - 1)].push_back(
          {ball, {turn.x, turn.y, turn.z, turn.w}, looks.tint, id});
    }
  }

  const Shot& shot_;
  const AsteroidField& field_;
  glm::dvec3 center_;
  std::span<const DistantLook> looks_;
  RockSurvey& survey_;
  int firstId_;
  float centerDepth_;
  float largestMark_;
};

}  // namespace

Ball RockSurvey::meshBounds() const {
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  for (const Batches& batches : meshes) {
    for (const auto& batch : batches) {
      for (const RockInstance& rock : batch) {
        low = glm::min(low, rock.ball.center - rock.ball.radius);
        high = glm::max(high, rock.ball.center + rock.ball.radius);
      }
    }
  }
  return low.x > high.x ? Ball{} : Ball{(low + high) / 2.0F, glm::distance(low, high) / 2};
}

float RockSurvey::pixelsOf(std::size_t step) {
  return step + 1 == kSteps ? 1e9F : kLargestMark * std::exp2((static_cast<float>(step) + 0.5F) / 2);
}

void surveyRocks(const Shot& shot, std::size_t belt, std::span<const DistantLook> looks, RockSurvey& survey) {
  Surveyor surveyor(shot, belt, looks, survey);
  const RockThinning thinning(shot, belt, looks.front().area);
  for (const AsteroidField::Grade& grade : shot.frame.belts[belt].asteroids->grades()) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      surveyor.addRegion(grade, AsteroidField::sector(grade, quarter, 4), thinning);
    }
  }
  sortFarToNear(survey.farMarks, shot.view);
  sortFarToNear(survey.nearMarks, shot.view);
}

void surveyRock(const Shot& shot, AsteroidId rock, std::span<const DistantLook> looks, RockSurvey& survey) {
  Surveyor(shot, rock.belt, looks, survey).addOne(rock.index);
}

}  // namespace orrery
