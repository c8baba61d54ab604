#pragma once

#include "world/frame/frame.hpp"
#include "world/frame/placed_object.hpp"

namespace orrery {

/// Puts a canopy and an instrument panel around the frame's eye. They are the same for any ship, and sized to this one.
void addCockpit(Frame& frame, const PlacedObject& ship);

/// The same, in place of the player's ship: few models have an inside, or a window to see out of.
void enterCockpit(Frame& frame, const PlacedObject& ship);

}  // namespace orrery
