#pragma once

#include <vector>

#include "world/frame/frame.hpp"
#include "world/frame/placed_object.hpp"
#include "world/simulation.hpp"

namespace orrery {

/// Every object at a scene time, in the scene's order.
std::vector<PlacedObject> placeObjects(const Simulation& simulation, double time);

/// The draw list of a simulation at a scene time. `flicker` is the real time that drives the exhaust.
Frame buildFrame(const Simulation& simulation, double time, double flicker);

/// Adds a specimen of each thing that a frame holds only now and then.
void addSpecimens(Frame& frame);

}  // namespace orrery
