#include "world/flight/carry_over.hpp"

namespace orrery {

Selection namesake(const Selection& selection, const Surroundings& from, const Surroundings& to) {
  return findSelection(to.scene(), selectionName(from.scene(), selection)).value_or(Selection{});
}

glm::dvec3 displacement(const glm::dvec3& point, const Surroundings& from, const Surroundings& to) {
  const Selection before = from.nearestBody(point);
  const Selection after = namesake(before, from, to);
  return isNothing(after) ? glm::dvec3{0} : to.position(after) - from.position(before);
}

}  // namespace orrery
