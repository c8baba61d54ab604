#pragma once

#include "assets/model/mesh.hpp"

namespace orrery {

/// Adds ever coarser levels to a mesh that has one, each with a half or a third of the triangles, down to about twenty.
/// Cutting corners off a closed shape shrinks it, so such a level gets vertices of its own, moved out to make up for
/// it.
void addLevels(Mesh& mesh);

}  // namespace orrery
