#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace orrery {

/// Every file that goes into a picture of the scene: its own, and the bundled shaders.
std::vector<Path> filesBehind(const Scene& scene);

}  // namespace orrery
