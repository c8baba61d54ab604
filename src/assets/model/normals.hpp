#pragma once

#include <vector>

#include "assets/model/mesh.hpp"
#include "assets/model/polygons.hpp"

namespace orrery {

/// A unit normal for each corner: the file's own, or else one made as its smoothing groups say. A file that says
/// nothing of smoothing is smooth except at sharp edges.
std::vector<glm::vec3> cornerNormals(const Polygons& polygons);

/// Sets the tangents of a mesh from the texture coordinates of its first level.
void makeTangents(Mesh& mesh);

}  // namespace orrery
