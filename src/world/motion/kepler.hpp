#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "scene/scene.hpp"

namespace orrery {

/// The E for which E - e sin E is the mean anomaly, both in radians from -pi to pi.
double eccentricAnomaly(double meanAnomaly, double eccentricity);

/// The offset from the parent at a scene time.
glm::dvec3 orbitPosition(const Orbit& orbit, double time);

/// `count` offsets from the parent, once around the ellipse. The first is the body's own at `time`, and the rest
/// follow in the order in which it will reach them; the first is not repeated at the end.
std::vector<glm::dvec3> orbitPoints(const Orbit& orbit, double time, int count);

}  // namespace orrery
