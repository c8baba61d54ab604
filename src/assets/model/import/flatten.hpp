#pragma once

#include <string_view>

#include "assets/model/polygons.hpp"

struct aiScene;

namespace orrery {

/// Every mesh of every node, in its rest pose and in the scene's coordinates. Throws Error, with the cause alone.
Polygons flatten(const aiScene& scene, std::string_view format);

}  // namespace orrery
