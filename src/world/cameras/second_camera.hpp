#pragma once

#include "world/cameras/user_cameras.hpp"

namespace orrery {

/// What the second view shows while the first is in this mode: the target close up, else the ship, else the whole
/// scene. `ship` is null in a scene that has none.
Framing secondFraming(CameraMode first, const Selection& selection, const UserCameras& cameras, const Ship* ship,
                      const Surroundings& around);

}  // namespace orrery
