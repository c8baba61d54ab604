#pragma once

#include <glm/mat3x3.hpp>
#include <string>

#include "assets/sky/layout.hpp"

namespace orrery {

/// Where a face lies on the cube. The columns are the directions of its right, of its bottom and of its middle.
glm::mat3 frameOfFace(std::size_t face);

/// Moves, turns and mirrors square faces of one size if their edges clearly join better so. Returns what it did, or
/// that seams remain; nothing if the faces join as they are.
std::string joinFaces(Faces& faces);

/// How many of the cube's twelve edges show as seams.
int countSeams(const Faces& faces);

}  // namespace orrery
