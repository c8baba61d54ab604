#pragma once

namespace orrery {

// Shared, so that the keys and the wheel feel the same under every camera.

/// One notch of the wheel changes the logarithm of a distance, or of a field of view, by this much.
inline constexpr double kZoomPerNotch = 0.15;
/// The rate at which a camera follows the wheel, per second, as approach() takes it.
inline constexpr double kZoomResponse = 9;
/// In radians a second, while a key is held.
inline constexpr double kCameraTurnRate = 1.2;

}  // namespace orrery
