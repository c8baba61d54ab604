#pragma once

#include "models/kit/model.hpp"

namespace orrery::kit {

// Forward is -Z and up is +Y. The models of one design share its materials and its atlas.
Design fighter();
Design freighter();
Design engineRing();
Design station();
Design rocks();
Design stage();
Design knot();
Design mission();

}  // namespace orrery::kit
