#pragma once

#include "ui/box.hpp"

namespace orrery {

/// Where the second view lies in a picture of this size: at the right, under the clocks. It is all in shares of the
/// picture, so that pixels and the HUD's units give the same place.
inline Box insetOf(glm::vec2 picture) { return Box::at(picture * glm::vec2{0.988F, 0.16F}, picture * 0.28F, {1, 0}); }

}  // namespace orrery
