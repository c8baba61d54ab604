#pragma once

#include <optional>

#include "world/flight/surroundings.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// The unit vector from something toward the light that shines on it most; absent if none does, as for a lone star.
std::optional<glm::dvec3> towardLight(const Surroundings& around, const Selection& subject);

/// The distance from which something, with its rings or corona, fills most of this vertical field of view.
double viewingDistance(const SceneGraph& graph, const Selection& subject, double fov);

/// Degrees around from the light. Three quarters lit shows the most of a thing. Nearer to half lit, the light rakes
/// across the middle of it, and shows the relief there.
inline constexpr double kThreeQuartersLit = 48;
inline constexpr double kRakingLight = 68;

/// The offset from which something looks its best: this far around from the light, a little from above, and with
/// nothing in the way. Of several such places, it is the one nearest to the direction `preferred`.
glm::dvec3 bestViewOffset(const Surroundings& around, const Selection& subject, double distance,
                          const glm::dvec3& preferred, double fromLight = kThreeQuartersLit);

/// The offset from a point at which every body and belt is in view.
glm::dvec3 overview(const Surroundings& around, const glm::dvec3& center, double fov);

/// The body or ship nearest to the middle of a view; of several that cover it, the one in front. Nothing if there is
/// none.
Selection nearestToMiddle(const Surroundings& around, const Camera& camera);

}  // namespace orrery
