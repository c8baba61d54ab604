#pragma once

namespace orrery {

/// What becomes of the ship and the free camera when the scene changes: each keeps its place beside the nearest body,
/// or its place in the world, as it must while that very body is being dragged.
enum class Carry { WithBodies, None };

}  // namespace orrery
