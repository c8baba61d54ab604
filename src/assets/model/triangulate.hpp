#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace orrery {

/// Replaces `triangles` by those of a polygon of n corners, convex or not: always n - 2, wound as it is, each as three
/// indices into `polygon`.
void triangulate(std::span<const glm::vec3> polygon, std::vector<std::uint32_t>& triangles);

}  // namespace orrery
