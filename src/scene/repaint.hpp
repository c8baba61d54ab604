#pragma once

#include "scene/asset_reader.hpp"
#include "scene/goal.hpp"

namespace orrery {

/// The material keys that a table gives.
Repaint readRepaint(Table& table, AssetReader& assets);

}  // namespace orrery
