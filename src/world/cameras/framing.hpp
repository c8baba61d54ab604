#pragma once

#include "world/frame/frame.hpp"

namespace orrery {

/// A camera and the point that it is there to show.
struct Framing {
  Camera camera;
  glm::dvec3 subject{0};
};

}  // namespace orrery
