#include "render/post/motion_record.hpp"

#include <algorithm>
#include <glm/gtc/matrix_inverse.hpp>

#include "render/drawables/ids.hpp"

namespace orrery {
namespace {

/// How a belt as a whole turns between two times: as an asteroid in the middle of it does.
glm::mat3 turnOf(const AsteroidField& field, double from, double to) {
  if (field.grades().empty()) return glm::mat3(1);
  const AsteroidField::Grade& grade = field.grades().front();
  const auto directionAt = [&](double time) {
    return glm::normalize(field.asteroid(grade.first + grade.count / 2, time).position);
  };
  return glm::mat3_cast(glm::dquat(directionAt(from), directionAt(to)));
}

/// A belt has no transform of its own, so it is given one that stands at its center.
Transform transformOf(const DrawItem& item) {
  return std::holds_alternative<BeltShape>(item.shape) ? Transform{.position = item.bounds.center} : item.transform;
}

}  // namespace

std::map<MotionRecord::Key, const DrawItem*> MotionRecord::solidsOf(const Frame& frame) {
  std::map<Key, const DrawItem*> solids;
  std::map<int, int> counts;
  for (const DrawItem& item : frame.items) {
    const bool solid = std::holds_alternative<SphereShape>(item.shape) ||
                       std::holds_alternative<ModelShape>(item.shape) || std::holds_alternative<BeltShape>(item.shape);
    if (const int id = idOf(item.subject); solid && id != 0) solids[{id, counts[id]++}] = &item;
  }
  return solids;
}

MotionRecord::MotionRecord(const Frame& frame, const Viewpoint& camera)
    : time_(frame.time), clipFromWorld_(camera.projectionMatrix(1, 2) * camera.viewMatrix()) {
  for (const auto& [key, item] : solidsOf(frame)) transforms_[key] = transformOf(*item);
}

std::vector<Mover> MotionRecord::moversIn(const Frame& next, const Viewpoint& camera) const {
  std::vector<Mover> movers;
  for (const auto& [key, item] : solidsOf(next)) {
    if (!camera.frustum().intersects(item->bounds) || camera.pixelRadius(item->bounds) < 0.5F) continue;
    const Transform now = transformOf(*item);
    const auto recorded = transforms_.find(key);
    Transform before = recorded == transforms_.end() ? now : recorded->second;
    if (const auto* belt = std::get_if<BeltShape>(&item->shape))
      before.rotation = turnOf(*belt->field, next.time, time_);
    // Depth is known only to a pixel or two, so the bounds are that much larger.
    const float slack = 4 * glm::length(item->bounds.center) / camera.focalLength();
    movers.push_back({{item->bounds.center, item->bounds.radius + slack},
                      clipFromWorld_ * before.matrix() * glm::affineInverse(now.matrix())});
  }
  std::ranges::stable_sort(movers, std::greater{}, [](const Mover& mover) { return mover.bounds.radius; });
  movers.insert(movers.begin(), Mover{{.radius = -1}, clipFromWorld_});
  return movers;
}

}  // namespace orrery
