#pragma once

#include "scene/idle_keys.hpp"
#include "scene/scene.hpp"
#include "scene/table.hpp"

namespace orrery {

/// Reads the [[tour]] tables into a scene whose objects and belts have been read.
void readTour(Table& root, Scene& scene, IdleKeys& idle);

/// Reads a key that names an object or an asteroid, or is empty.
bool readTarget(Table& table, std::string_view key, const Scene& scene, std::string& name);

}  // namespace orrery
